import { batch, signal } from '@preact/signals';
import { choicesIn, hasBegun } from '../formats/game-format';
import { Refusal } from '../formats/refusal';
import type { Replay } from '../formats/replay';
import type { SavedRun } from '../formats/saves';
import type { Message, Setup } from '../rules/contract';
import { standardSetup } from '../sim/game';
import { Recording } from '../sim/recording';
import { Run } from '../sim/run';
import { verify } from '../sim/verify';
import type { Work } from '../sim/work';
import { ENTRANCE_SECONDS, type Match, type PageGame, type Sequel, tourOf } from './game';
import { liveHost, silentHost } from './hosts';
import type { Shell } from './shell';
import type { Standings } from './storage/progress';

/** A run, and the verified replay that it is trying to beat, if any. */
interface Attempt {
  readonly run: Recording;
  readonly rival: Replay | null;
}

const SEED_RANGE = 1_000_000;
const OFFER_SECONDS = 8;
const OFFER_TOPIC = 'earlier run';
const UNDO_TOPIC = 'last command';

/** Starts, continues, saves and leaves the player's runs. */
export class Runs {
  /** The replay that the run in hand is trying to beat. */
  readonly rival = signal<Replay | null>(null);
  readonly isNewBest = signal(false);
  readonly saved = signal<readonly SavedRun[]>([]);
  /** The records on the built-in boards, for each ladder that has any. */
  readonly standings = signal<readonly Standings[]>([]);

  /** The editor's test runs, which are neither saved nor recorded. */
  private readonly trials = new WeakSet<Recording>();

  constructor(private readonly shell: Shell) {
    this.reloadStored();
  }

  /** Starts a new run, and goes straight past its splash screen if it has one. */
  play(setup?: Partial<Setup>): void {
    this.introduce(setup);
    this.skipSplash();
  }

  /** Goes on from the won run in hand to the one that follows it. */
  goOnTo(sequel: Sequel): void {
    const before = this.shell.stage.recording;
    this.play(sequel);
    if (before && sequel.keepsChoices) this.chooseAsIn(before.replay());
  }

  /** Starts a test run for the editor. */
  tryOut({ boards, mode }: Partial<Setup>): void {
    const { game } = this.shell;
    const run = new Recording(game, standardSetup(game, freshSeed(), boards, mode));
    this.trials.add(run);
    this.replaceMatch(game.present(run, liveHost(this.shell)), false, null);
    this.skipSplash();
  }

  /** Starts a new run: by default, the game's first mode on its own boards. */
  introduce({ seed = freshSeed(), boards, mode }: Partial<Setup> = {}): void {
    const { game, progress } = this.shell;
    const chosen = boards?.length ? boards : tourOf(game, mode)?.boardsFor(progress.trophies());
    this.resume({ run: new Recording(game, standardSetup(game, seed, chosen, mode)), rival: null });
  }

  /** Starts a run with a verified replay's setup, to try to beat it. */
  playAgainst(rival: Replay): void {
    this.resume({ run: new Recording(this.shell.game, rival), rival });
    this.chooseAsIn(rival);
  }

  /** Starts a new run on the current boards. One that this cuts short is still saved, and is offered back. */
  restart(): void {
    const { game, stage } = this.shell;
    const [old, rival] = [stage.recording, this.rival.value];
    const isTrial = old !== null && this.trials.has(old);
    if (isTrial) this.tryOut(old.setup);
    else if (rival) this.playAgainst(rival);
    else this.play(old ? again(game, old.setup) : {});
    if (old) this.chooseAsIn(old.replay());
    if (old?.status === 'playing' && !isTrial) this.offerSaved('New run', 'Undo');
  }

  /** Offers for a moment to go back to the saved run, which the run in hand will replace once it has begun. */
  offerSaved(heading = 'This replaces your saved run', label = 'Go back to it'): void {
    const { game, notices, progress, stage } = this.shell;
    const saved = progress.savedRun(game.format, stage.recording?.setup.mode);
    if (!saved || !hasBegun(game.format, saved.run.commands)) return;
    const action = { label, onPress: () => void this.continueSaved(saved.run.mode) };
    notices.post({
      topic: OFFER_TOPIC,
      tone: 'note',
      heading,
      details: [],
      action,
      seconds: OFFER_SECONDS,
    });
  }

  /** Sends a command to the run in hand, and offers for a moment to take it back. Gives whether it was sent. */
  sendUndoable(command: Message, heading: string): boolean {
    const { game, notices, stage } = this.shell;
    const [run, rival] = [stage.recording, this.rival.value];
    const [bookmark, isWorthKeeping] = [
      run?.bookmark(),
      run?.status === 'playing' && stage.shownInterlude?.kind !== 'splash',
    ];
    if (!run || !bookmark || !stage.send(command)) return false;
    const onPress = (): void => {
      run.rewind(bookmark);
      this.replaceMatch(game.present(run, liveHost(this.shell), rival ?? undefined), false, rival);
      this.shell.pause();
    };
    const action = { label: 'Undo', onPress };
    if (isWorthKeeping)
      notices.post({ topic: UNDO_TOPIC, tone: 'note', heading, details: [], action, seconds: OFFER_SECONDS });
    return true;
  }

  /** Goes on with a mode's saved run, by playing its commands again. */
  async continueSaved(mode: string): Promise<void> {
    const { game, progress, tasks } = this.shell;
    const saved = progress.savedRun(game.format, mode);
    try {
      const attempt = saved && (await tasks.run('Opening your run', this.restore(saved)));
      if (attempt) this.resume(attempt);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      progress.rejectRun(game.format, mode, error);
    }
    this.reloadStored();
  }

  /** Leaves the run, saved, for a game's title screen. */
  showTitle(game = this.shell.game): void {
    batch(() => {
      this.shell.stage.leaveWorkshop();
      this.replaceMatch(demonstration(this.shell, game), true, null);
      this.shell.chosen.value = game;
      this.reloadStored();
    });
  }

  /** Saves the run in hand, or records its score if it is over. */
  checkpoint(): void {
    const { stage, progress, notices } = this.shell;
    const run = stage.recording;
    if (!run || this.trials.has(run)) return;
    if (run.hasBegun) notices.dismiss(OFFER_TOPIC);
    const { setup, state } = run;
    if (run.status !== 'playing')
      progress.addTrophies(tourOf(this.shell.game, setup.mode)?.trophiesOf(setup, state) ?? {});
    const isRecord = progress.keep(run, this.rival.peek());
    this.isNewBest.value = run.status !== 'playing' && (isRecord || this.isNewBest.peek());
  }

  /** Takes up what is stored, which another tab may have changed. */
  reloadStored(): void {
    const { game, preferences, progress } = this.shell;
    preferences.reload();
    this.saved.value = progress.savedRuns(game.format);
    this.standings.value = progress.standings(game.format);
  }

  private chooseAsIn({ commands }: Replay): void {
    const { game, stage } = this.shell;
    for (const command of choicesIn(game.format, commands)) stage.send(command);
  }

  private skipSplash(): void {
    const { stage } = this.shell;
    if (stage.readings.interlude.value?.kind === 'splash') stage.proceed();
  }

  private *restore({ run, rival }: SavedRun): Work<Attempt> {
    if (rival) yield* verify(this.shell.game, rival);
    return { run: yield* verify(this.shell.game, run), rival };
  }

  private resume({ run, rival }: Attempt): void {
    const { game, preferences, stage } = this.shell;
    stage.leaveWorkshop();
    this.replaceMatch(game.present(run, liveHost(this.shell), rival ?? undefined), false, rival);
    preferences.noteGame(game.format.name);
    this.checkpoint();
  }

  private replaceMatch(match: Match, isOnTitle: boolean, rival: Replay | null): void {
    this.checkpoint();
    batch(() => {
      for (const topic of [OFFER_TOPIC, UNDO_TOPIC]) this.shell.notices.dismiss(topic);
      this.isNewBest.value = false;
      this.rival.value = rival;
      this.shell.stage.show(match, isOnTitle);
    });
  }
}

/** The match that plays itself behind the title. */
export function demonstration(shell: Shell, game: PageGame): Match {
  const { state } = game.rules.start(standardSetup(game, freshSeed()));
  const match = game.demonstrate(new Run(game.rules, state), silentHost(shell));
  // A menu may cover the title before its first frame, and should not find the field dark and empty.
  match.animate(ENTRANCE_SECONDS);
  return match;
}

function again(game: PageGame, setup: Setup): Partial<Setup> {
  const { mode, boards, seed } = setup;
  return { mode, boards, seed: tourOf(game, mode)?.keepsSeed(setup) ? seed : undefined };
}

/** A seed short enough to read out to a friend. */
function freshSeed(): number {
  const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
  return word % SEED_RANGE;
}
