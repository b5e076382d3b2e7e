/** A module that is no part of the first download, for code that needs it at once after something else has waited for it. */
export class LazyModule<Exports> {
  private loaded: Exports | undefined;

  constructor(private readonly importModule: () => Promise<Exports>) {}

  get isLoaded(): boolean {
    return this.loaded !== undefined;
  }

  /** Throws if it has not been loaded. */
  get exports(): Exports {
    if (!this.loaded) throw new Error('Await load() first.');
    return this.loaded;
  }

  /** Fetches it, unless that has been done. */
  async load(): Promise<Exports> {
    this.loaded ??= await this.importModule();
    return this.loaded;
  }
}
