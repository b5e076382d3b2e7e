/** Presses closer together than this are one bout of tapping. */
const BOUT_MILLISECONDS = 400;

/** Keeps taps that were meant to hurry play from pressing the button of a screen that comes up meanwhile. */
export class Tapping {
  private boutEndsAt = 0;

  /** Takes a press of the main button, and gives whether it should count. */
  accepts(isInPlay: boolean): boolean {
    const now = performance.now();
    const isLeftOver = !isInPlay && now < this.boutEndsAt;
    if (isInPlay || isLeftOver) this.boutEndsAt = now + BOUT_MILLISECONDS;
    return !isLeftOver;
  }

  /** Any other button shows that the player has moved on. */
  interrupt(): void {
    this.boutEndsAt = 0;
  }
}
