/** Lets something happen at most so many times in any span of so many seconds. */
export class Allowance {
  private times: number[] = [];

  constructor(
    private readonly clock: { readonly now: number },
    private readonly most: number,
    private readonly seconds: number,
  ) {}

  /** Whether it may happen now. If so, that is counted. */
  take(): boolean {
    const { now } = this.clock;
    this.times = this.times.filter((time) => now - time < this.seconds);
    if (this.times.length >= this.most) return false;
    this.times.push(now);
    return true;
  }
}
