import { batch, type Signal, signal } from '@preact/signals';
import type { Action, BoardFile, Interlude, Match, PageGame, Readout } from './game';
import { Notices } from './notices';

const SEED_RANGE = 1_000_000;

/** A seed short enough to read out to a friend. */
export function freshSeed(): number {
  return Math.floor(Math.random() * SEED_RANGE);
}

/** What the page is showing, and the ways from one screen to another. It knows no game. */
export class Shell {
  /** The run on the field. Behind the title it is a demonstration. */
  readonly match: Signal<Match>;
  readonly isOnTitle = signal(true);
  readonly readouts = signal<readonly Readout[]>([]);
  readonly interlude = signal<Interlude | null>(null);
  readonly isRanked = signal(true);
  readonly isDebugOpen = signal(false);
  readonly notices = new Notices();

  constructor(readonly game: PageGame) {
    this.match = signal(game.demonstrate(freshSeed()));
  }

  /** Whether the field is taking input, with no screen over it. */
  get isInPlay(): boolean {
    return !this.isOnTitle.value && !this.interlude.value;
  }

  /** Starts a run. */
  play(seed = freshSeed(), files: readonly BoardFile[] = []): void {
    this.show(this.game.start(seed, files), false);
  }

  /** Starts a new run on the current boards. */
  playAgain(): void {
    this.show(this.match.value.again(freshSeed()), false);
  }

  /** Goes on from a summary. */
  proceed(): void {
    this.match.value.proceed();
    this.refresh();
  }

  /** Leaves the run for the title screen. */
  showTitle(): void {
    this.show(this.game.demonstrate(freshSeed()), true);
  }

  /** Passes the player's input to the run, unless a screen is over it. */
  act(action: Action): void {
    if (!this.isInPlay) return;
    this.match.value.act(action);
    this.refresh();
  }

  /** Plays ticks at once, whatever the clock says. */
  advance(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) this.match.value.tick();
    this.refresh();
  }

  /** Brings the HUD and the screens up to date with the run. */
  refresh(): void {
    const match = this.match.value;
    batch(() => {
      setIfChanged(this.readouts, match.readouts());
      setIfChanged(this.interlude, match.interlude());
      this.isRanked.value = match.isRanked;
    });
  }

  private show(match: Match, isOnTitle: boolean): void {
    batch(() => {
      this.match.value = match;
      this.isOnTitle.value = isOnTitle;
      this.refresh();
    });
  }
}

/** Compares by content, so that the screens are rebuilt only when what they say changes. */
function setIfChanged<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}
