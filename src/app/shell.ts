import { batch, computed, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Refusal } from '../formats/refusal';
import type { Replay } from '../formats/replay';
import type { Score } from '../formats/saves';
import type { Setup } from '../rules/contract';
import { standardSetup } from '../sim/game';
import { Recording } from '../sim/recording';
import { Run } from '../sim/run';
import { verify } from '../sim/verify';
import type { Action, Match, PageGame } from './game';
import { ENTRANCE_SECONDS } from './game';
import { liveHost, silentHost } from './hosts';
import { Notices } from './notices';
import { Readings } from './readings';
import { Speaker } from './speaker';
import { Preferences } from './storage/preferences';
import { Progress } from './storage/progress';
import { Vault } from './storage/vault';
import { Tasks } from './tasks';
import type { Ticking } from './tick-clock';

/** A screen that the player opens over the title or a run. One that loads on demand comes as a component. */
export type Menu = 'pause' | 'help' | 'settings' | 'scores' | (() => JSX.Element);

/** Something that drives the field in the player's place, such as a replay. */
export interface Projection extends Ticking {
  readonly isPlaying: Signal<boolean>;
  controls(): JSX.Element;
}

const SEED_RANGE = 1_000_000;
const UNDO_SECONDS = 6;

/** What the page is showing, and the ways from one screen to another. It knows no game. */
export class Shell {
  readonly notices = new Notices();
  readonly tasks = new Tasks();
  readonly vault = new Vault(() => localStorage, this.notices);
  readonly preferences = new Preferences(this.vault);
  readonly progress = new Progress(this.vault);
  readonly speaker = new Speaker(this.preferences);

  /** What is on the field. Behind the title it is a demonstration. */
  readonly match: Signal<Match>;
  readonly isOnTitle = signal(true);
  /** The open menus. The last is the one in view. */
  readonly menus = signal<readonly Menu[]>([]);
  readonly isDebugOpen = signal(false);
  /** Whether the player has left the title alone for so long that its scene has stopped. */
  readonly isResting = signal(false);

  /** The replay that the run in hand is trying to beat. */
  readonly rival = signal<Replay | null>(null);
  readonly projection = signal<Projection | null>(null);
  /** What a projection covers, to go back to. */
  private covered: {
    readonly match: Match;
    readonly menus: readonly Menu[];
    readonly isOnTitle: boolean;
  } | null = null;

  readonly readings = new Readings();
  readonly isNewBest = signal(false);
  readonly announcement = signal('');
  readonly savedRun = signal<Replay | null>(null);
  /** The best scores on the built-in boards. */
  readonly scores = signal<readonly Score[]>([]);

  private readonly isCovered = computed(
    () => this.menus.value.length > 0 || this.tasks.current.value !== null,
  );
  /** Whether the field is taking input, with no screen over it. */
  readonly isInPlay = computed(
    () =>
      !this.isOnTitle.value &&
      !this.projection.value &&
      !this.isCovered.value &&
      !this.readings.interlude.value,
  );
  /** Whether ticks pass. */
  readonly isRunning = computed(() => {
    if (this.isCovered.value) return false;
    if (this.isOnTitle.value) return !this.isResting.value && !this.preferences.prefersStillness.value;
    return this.projection.value?.isPlaying.value ?? this.isInPlay.value;
  });

  constructor(readonly game: PageGame) {
    this.match = signal(this.demonstration());
    this.reloadStored();
  }

  /** The player's own run, if that is what is on the field. */
  get recording(): Recording | null {
    const { run } = this.match.value;
    return run instanceof Recording ? run : null;
  }

  /** Whether the picture is changing. */
  get isAnimated(): boolean {
    return this.isRunning.value || (!this.isCovered.value && !this.match.value.isSettled);
  }

  /** How fast ticks run, for the clock. */
  get pace(): number {
    if (!this.isRunning.value) return 0;
    return this.match.value.pace * (this.projection.value?.pace ?? this.preferences.settings.value.speed);
  }

  /** Plays one tick. */
  tick(): void {
    (this.projection.value ?? this.match.value).tick();
  }

  /** Starts a new run: by default, the game's first mode on its own boards. */
  play({ seed = freshSeed(), boards, mode }: Partial<Setup> = {}): void {
    this.resume(new Recording(this.game, standardSetup(this.game, seed, boards, mode)));
  }

  /** Starts a run with a verified replay's setup, to try to beat it. */
  playAgainst(rival: Replay): void {
    this.resume(new Recording(this.game, rival), rival);
  }

  /** Starts a new run on the current boards. One that was cut short can be taken up again for a moment. */
  restart(): void {
    const [old, rival] = [this.recording, this.rival.value];
    if (rival) this.playAgainst(rival);
    else this.play({ mode: old?.setup.mode, boards: old?.setup.boards });
    if (!old?.hasBegun || old.status !== 'playing') return;
    const action = { label: 'Undo', onPress: () => this.resume(old, rival) };
    this.notices.post({
      topic: 'restart',
      tone: 'note',
      heading: 'New run',
      details: [],
      action,
      seconds: UNDO_SECONDS,
    });
  }

  /** Goes on with the saved run, by playing its commands again. */
  async continueRun(): Promise<void> {
    const saved = this.progress.savedRun(this.game.format);
    try {
      const run = saved && (await this.tasks.run('Opening your run', verify(this.game, saved)));
      if (run) this.resume(run);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.progress.rejectRun(this.game.format, error);
    }
    this.reloadStored();
  }

  /** Goes on from a summary. */
  proceed(): void {
    this.match.value.proceed();
    this.refresh();
  }

  /** Leaves the run, saved, for the title screen. */
  showTitle(): void {
    this.show(this.demonstration(), true);
    this.reloadStored();
  }

  /** Gives the field to a projection, keeping what was there. */
  project(projection: Projection, match: Match): void {
    this.covered ??= { match: this.match.value, menus: this.menus.value, isOnTitle: this.isOnTitle.value };
    this.present(match, [], false, projection);
  }

  /** Goes back to what a projection covered. */
  endProjection(): void {
    if (this.covered) this.present(this.covered.match, this.covered.menus, this.covered.isOnTitle, null);
  }

  /** Opens a menu over whatever is in view. */
  open(menu: Menu): void {
    this.letGo();
    this.menus.value = [...this.menus.value.filter((other) => other !== menu), menu];
  }

  /** Closes the menu in view. */
  back(): void {
    this.menus.value = this.menus.value.slice(0, -1);
  }

  /** Pauses, if a run is going on. */
  pause(): void {
    if (this.isInPlay.value) this.open('pause');
    this.checkpoint();
  }

  /** Passes the player's input to the run, unless a screen is over it. */
  act(action: Action): void {
    if (!this.isInPlay.value) return;
    this.match.value.act(action);
    this.refresh();
  }

  /** Presses one of the game's own buttons. */
  useAid(label: string): void {
    this.match.value.useAid(label);
    this.refresh();
  }

  /** Lets go of everything held, because the device's own release may never arrive. */
  letGo(): void {
    this.match.value.act({ type: 'steer', amount: 0 });
    this.match.value.act({ type: 'release', isCancelled: true });
  }

  /** Plays ticks at once, whatever the clock says. */
  advance(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) this.tick();
    this.refresh();
  }

  /** Saves the run, or records its score if it is over. */
  checkpoint(): void {
    if (this.recording && this.progress.keep(this.recording)) this.isNewBest.value = true;
  }

  /** Takes up what is stored, which another tab may have changed. */
  reloadStored(): void {
    this.preferences.reload();
    this.savedRun.value = this.progress.savedRun(this.game.format);
    this.scores.value = this.progress.scores(this.game.format, standardSetup(this.game, 0));
  }

  /** Brings the HUD and the screens up to date with the run. */
  refresh(): void {
    this.readings.take(this.match.value, this.recording);
    if (this.readings.interlude.peek()) this.letGo();
  }

  private resume(run: Recording, rival: Replay | null = null): void {
    this.show(this.game.present(run, liveHost(this), rival ?? undefined), false);
    this.rival.value = rival;
    this.checkpoint();
  }

  private demonstration(): Match {
    const { game } = this;
    const { state } = game.rules.start(standardSetup(game, freshSeed()));
    const match = game.demonstrate(new Run(game.rules, state), silentHost(this));
    // A menu may cover the title before its first frame, and should not find the field dark and empty.
    match.animate(ENTRANCE_SECONDS);
    return match;
  }

  private show(match: Match, isOnTitle: boolean): void {
    this.checkpoint();
    this.tasks.cancel();
    this.notices.dismiss('restart');
    this.isNewBest.value = false;
    this.present(match, [], isOnTitle, null);
  }

  private present(
    match: Match,
    menus: readonly Menu[],
    isOnTitle: boolean,
    projection: Projection | null,
  ): void {
    this.match.value.close();
    this.speaker.endDrumroll();
    if (!projection) this.covered = null;
    batch(() => {
      this.match.value = match;
      this.menus.value = menus;
      this.isOnTitle.value = isOnTitle;
      this.projection.value = projection;
      this.refresh();
    });
  }
}

/** A seed short enough to read out to a friend. */
function freshSeed(): number {
  return Math.floor(Math.random() * SEED_RANGE);
}
