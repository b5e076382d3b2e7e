import { batch } from '@preact/signals';
import { choicesIn, openingOf } from '../../formats/game-format';
import { Refusal } from '../../formats/refusal';
import type { Replay } from '../../formats/replay';
import { msg, type Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import type { Message, Setup } from '../../rules/contract';
import { Recording } from '../../sim/recording';
import { verifySaved } from '../../sim/verify';
import type { Host } from '../contracts/match';
import { ENTRANCE_SECONDS } from '../contracts/match';
import { modeProgressionOf, type PageGame, type Sequel } from '../contracts/page-game';
import type { Bindings } from '../services/bindings';
import { fetchBoards } from '../services/fetched';
import type { Notices } from '../services/notices';
import type { Speaker } from '../services/speaker';
import type { Preferences } from '../services/storage/preferences';
import type { PlayerProgress } from '../services/storage/progress';
import type { Tasks } from '../services/tasks';
import { modeWords } from '../text/words';
import type { GameList } from './game-list';
import { demonstration, liveHost } from './hosts';
import type { MatchDriver } from './match-driver';
import { OFFER_TOPIC, type RunSaver } from './run-saver';
import type { ScreenStack } from './screen-stack';
import { again, newSetup, tuningChanges } from './setups';

interface RunParts {
  readonly games: GameList;
  readonly screens: ScreenStack;
  readonly driver: MatchDriver;
  readonly saver: RunSaver;
  readonly progress: PlayerProgress;
  readonly preferences: Preferences;
  readonly bindings: Bindings;
  readonly speaker: Speaker;
  readonly notices: Notices;
  readonly tasks: Tasks;
}

const OFFER_SECONDS = 8;
const UNDO_TOPIC = 'last command';

/** Starts, continues and leaves the player's runs. */
export class Runs {
  /** The setup of the latest run begun with an accepted tuning, to which the lab must add nothing of its own. */
  acceptedSetup: Setup | undefined;

  /** What a match that is being played or watched may ask of the page. */
  readonly host: Host;

  constructor(private readonly parts: RunParts) {
    this.host = liveHost(parts, () => parts.saver.checkpointSoon());
  }

  /** Starts a new run, and goes straight past its splash screen if it has one. */
  play(setup?: Partial<Setup>): void {
    this.introduce(setup);
    this.skipSplash();
  }

  /** Starts a new run with a tuning that the player has been shown and has accepted. */
  playWithTuning(mode: string, tuning: object): void {
    this.play({ mode, tuning });
    this.acceptedSetup = this.parts.screens.recording?.setup;
    this.offerSaved();
  }

  /** Goes on from the won run in hand to the one that follows it. */
  goOnTo(sequel: Sequel): void {
    const before = this.parts.screens.recording;
    this.play({ tuning: before ? tuningChanges(this.game, before.setup) : {}, ...sequel });
    if (before && sequel.keepsChoices) this.chooseAsIn(before.replay());
    for (const command of sequel.choices ?? []) this.parts.driver.send(command);
    this.offerSaved();
  }

  /** Starts a test run for the editor. */
  tryOut({ boards, mode, tuning }: Partial<Setup>): void {
    const { game } = this;
    const run = new Recording(game, newSetup(game, { boards, mode, tuning }));
    this.parts.saver.trials.add(run);
    this.show(run, null);
    this.skipSplash();
  }

  /** Starts a new run: by default, the game's first mode on its own boards. `tuning` may have only some fields. */
  introduce({ seed, boards, mode, tuning }: Partial<Setup> = {}): void {
    const { progress } = this.parts;
    const chosen = boards?.length
      ? boards
      : modeProgressionOf(this.game, mode)?.boardsFor?.(progress.trophies());
    this.resume(new Recording(this.game, newSetup(this.game, { seed, boards: chosen, mode, tuning })), null);
  }

  /** Starts a new run of a mode from the title, once its boards are at hand. */
  async introduceMode(mode: string): Promise<void> {
    if (!this.game.format.lacksBoards?.(mode) || (await this.awaitBoards(mode))) this.introduce({ mode });
  }

  /** Starts a run with the player's choices, once its boards are at hand, and offers back any that it will replace. */
  async playAsChosen(
    setup: Partial<Setup> & Pick<Setup, 'mode'>,
    choices: readonly Message[],
  ): Promise<void> {
    if (this.game.format.lacksBoards?.(setup.mode) && !(await this.awaitBoards(setup.mode))) return;
    this.play(setup);
    for (const command of choices) this.parts.driver.send(command);
    this.offerSaved();
  }

  /** Starts a run with a verified replay's setup, to try to beat it. */
  playAgainst(rival: Replay): void {
    this.resume(new Recording(this.game, rival), rival);
    for (const command of openingOf(this.game.format, rival.commands)) this.parts.driver.send(command);
  }

  /** Puts a branch of the run in hand in its place. */
  switchTo(branch: Recording): void {
    const { screens, saver } = this.parts;
    const old = screens.recording;
    if (old && saver.trials.has(old)) saver.trials.add(branch);
    this.show(branch, saver.rival.value);
    screens.match.value.animate(ENTRANCE_SECONDS);
  }

  /** Starts a new run on the current boards. One that this cuts short is still saved, and is offered back. */
  restart(): void {
    const { screens, saver } = this.parts;
    const old = screens.recording;
    const rival = saver.rival.value;
    const isTrial = old !== null && saver.trials.has(old);
    if (isTrial) this.tryOut(old.setup);
    else if (rival) this.playAgainst(rival);
    else this.play(old ? again(this.game, old.setup) : {});
    if (old) this.chooseAsIn(old.replay());
    if (isTrial) return;
    if (old?.status === 'playing') this.offerSaved(msg('New run'), msg('Undo'));
    else this.offerSaved();
  }

  /** Offers for a moment to go back to the saved run, which the run in hand will replace once it has begun. */
  offerSaved(heading = msg('This replaces your saved run'), label = msg('Go back to it')): void {
    const { notices, progress, screens } = this.parts;
    const run = screens.recording;
    if (!run || !progress.runs.wouldReplace(run)) return;
    const action = { label, onPress: () => void this.continueSaved(run.setup.mode) };
    notices.note(OFFER_TOPIC, heading, { action, seconds: OFFER_SECONDS });
  }

  /** Offers to undo a change to the saved runs, until the next run is started or continued. */
  offerUndo(heading: Translatable, details: readonly Translatable[], undo: () => void): void {
    const { notices } = this.parts;
    const onPress = (): void => {
      notices.dismiss(UNDO_TOPIC);
      undo();
    };
    notices.note(UNDO_TOPIC, heading, { details, action: { label: msg('Undo'), onPress } });
  }

  /** Sends a command to the run in hand, and offers for a moment to take it back. Gives whether it was sent. */
  sendUndoable(command: Message, heading: Translatable): boolean {
    const { notices, screens, driver, saver } = this.parts;
    const run = screens.recording;
    const rival = saver.rival.value;
    const bookmark = run?.bookmark();
    const isWorthKeeping = run?.status === 'playing' && screens.shownIntermission?.kind !== 'splash';
    if (!run || !bookmark || !driver.send(command)) return false;
    const onPress = (): void => {
      run.rewind(bookmark);
      this.show(run, rival);
      this.pause();
    };
    const action = { label: msg('Undo'), onPress };
    if (isWorthKeeping) notices.note(UNDO_TOPIC, heading, { action, seconds: OFFER_SECONDS });
    return true;
  }

  /** Goes on with a mode's saved run, by playing its commands again. */
  async continueSaved(mode: string): Promise<void> {
    const { progress, tasks, saver } = this.parts;
    if (this.game.format.lacksBoards?.(mode) && !(await this.awaitBoards(mode))) return;
    const saved = progress.runs.load(this.game.format, mode);
    try {
      const run = saved && (await tasks.run(t('Opening your run'), verifySaved(this.game, saved)));
      if (run) this.resume(run, saved.rival);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      progress.runs.reject(this.game.format, mode, error);
    }
    saver.reloadStored();
  }

  /** Fetches a mode's boards. Gives false if that failed, which a notice says, or if the player has moved on. */
  async awaitBoards(mode: string): Promise<boolean> {
    const { notices, tasks } = this.parts;
    const wait = (): Promise<boolean> =>
      tasks.waitFor(t('Fetching the boards'), fetchBoards(this.game.format, [mode]));
    return (
      (await notices.attempt('boards', msg('{name} did not open', { name: modeWords(mode) }), wait)) ?? false
    );
  }

  /** Leaves the run, saved, for a game's title screen. */
  showTitle(game = this.game): void {
    const { screens, preferences, saver } = this.parts;
    batch(() => {
      // From one title to another, an import can still be undone.
      if (!screens.isOnTitle.value) this.leave(null);
      screens.showTitle(game, demonstration(game, preferences));
      saver.reloadStored();
    });
  }

  /** Pauses, if a run is going on, and saves it. */
  pause(): void {
    const { screens, saver } = this.parts;
    if (screens.isInPlay.value) screens.open('pause');
    saver.checkpoint();
  }

  private chooseAsIn({ commands }: Replay): void {
    const { driver } = this.parts;
    for (const command of choicesIn(this.game.format, commands)) driver.send(command);
  }

  private skipSplash(): void {
    const { screens, driver } = this.parts;
    if (screens.hud.intermission.value?.kind === 'splash') driver.proceed();
  }

  private resume(run: Recording, rival: Replay | null): void {
    const { games, preferences, saver } = this.parts;
    const { name } = this.game.format;
    this.show(run, rival);
    // The page opens next time on the game played last.
    if (name !== (preferences.settings.peek().game ?? games.first.format.name))
      preferences.change({ game: name });
    saver.checkpoint();
  }

  private show(run: Recording, rival: Replay | null): void {
    const match = this.game.present(run, this.host, rival ?? undefined);
    batch(() => {
      this.leave(rival);
      if (this.parts.saver.trials.has(run)) this.parts.screens.showTrial(match);
      else this.parts.screens.showRun(match);
    });
  }

  /** Saves the run in hand, and forgets all that belongs to it. */
  private leave(nextRival: Replay | null): void {
    this.parts.saver.leave(nextRival);
    for (const topic of [OFFER_TOPIC, UNDO_TOPIC]) this.parts.notices.dismiss(topic);
  }

  private get game(): PageGame {
    return this.parts.screens.game;
  }
}
