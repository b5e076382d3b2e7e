import type { JSX } from 'preact';
import type { BoardSet } from '../../formats/board-set';
import { isProgressionMode } from '../../formats/game-format';
import type { Replay } from '../../formats/replay';
import type { Trophies } from '../../formats/saves';
import type { Art } from '../../render/atlas';
import type { Picture } from '../../render/renderer';
import type { GameTypes, Message, Setup } from '../../rules/contract';
import type { Playable } from '../../sim/playable';
import type { Run } from '../../sim/run';
import type { Intermission, RuleLine } from './hud';
import type { Host, Match, SeenPieces } from './match';

/** How to do one thing on each kind of device. */
export interface ControlLine {
  readonly purpose: string;
  readonly mouse: string;
  readonly touch: string;
  readonly keys: string;
  readonly pad: string;
}

/** Keys that bend the rules. */
export interface Cheat<Game extends GameTypes = GameTypes> {
  /** Each of these characters works, in either case. */
  readonly keys: string;
  readonly label: string;
  /** If given, it works only in play and on these screens. On the others its key does what any key does. */
  readonly screens?: readonly Intermission['kind'][];
  /** Whether it throws the run's progress away, so that a slip of the finger is worth an Undo. */
  readonly wipesRun?: boolean;
  command(key: string): Game['command'];
}

/** The run that follows a won one. */
export interface Sequel<Game extends GameTypes = GameTypes> extends Partial<Setup<Game>> {
  /** Whether the player's choices in the run before still hold. */
  readonly keepsChoices: boolean;
  /** The words on its button, if it is not just the next board. */
  readonly label?: string;
}

/** What a finished run of a progression has earned and opened, and what its screen says of that. */
export interface ProgressionResult<Game extends GameTypes = GameTypes> {
  readonly trophies: Trophies;
  /** A few words for each thing that is new. */
  readonly honours: readonly string[];
  /** Why it has earned less than a player might expect. */
  readonly note?: string;
  readonly legend?: readonly RuleLine[];
  readonly sequel?: Sequel<Game>;
}

/** What a progression's screen may ask of the page around it. */
export interface ProgressionHost {
  trophies(): Trophies;
  savedRun(mode: string): Replay | null;
  continueSaved(mode: string): void;
  /** Starts a run, and sends it the player's choices. */
  play(setup: Partial<Setup>, choices: readonly Message[]): void;
  back(): void;
}

/** The part of a progression in which its modes can differ. */
export type ModeProgression<Game extends GameTypes = GameTypes> = Pick<
  Progression<Game>,
  'ruleLines' | 'boardsFor' | 'resultOf'
>;

/** What a game's `progressionModes` have round them: a screen to choose a board on, and trophies that last. */
export interface Progression<Game extends GameTypes = GameTypes> {
  /** The words on the buttons that open its screen. */
  readonly label: string;
  readonly ruleLines: readonly RuleLine[];
  loadScreen(): Promise<(props: { readonly host: ProgressionHost }) => JSX.Element>;
  /** What to play when an address names only the mode. */
  boardsFor(trophies: Trophies): readonly Game['board'][];
  /** That board's number, from 1. It needs no boards to have been fetched. */
  nextBoardNumber(trophies: Trophies): number;
  /** What a mode has of its own in place of these, if anything. */
  forMode?(mode: string): ModeProgression<Game> | undefined;
  /** Whether playing a setup again must keep its seed. */
  keepsSeed(setup: Setup<Game>): boolean;
  /** What a finished run comes to, for a player who held these trophies before it. */
  resultOf(setup: Setup<Game>, state: Game['state'], held: Trophies): ProgressionResult<Game>;
}

/** A game, as the page sees it. */
export interface PageGame<Game extends GameTypes = GameTypes> extends Playable<Game> {
  readonly title: string;
  readonly tagline: string;
  /** In an exported site, what the game plays in place of its own boards and modes. */
  readonly set?: BoardSet;
  readonly ruleLines: readonly RuleLine[];
  readonly controlLines: readonly ControlLine[];
  readonly progression?: Progression<Game>;
  readonly cheats: readonly Cheat<Game>[];
  /** Shown to a player with a touch screen, until play has begun. */
  readonly touchHint: string;
  /** The same for a player with a mouse or keys, if it is not plain what to do. */
  readonly keyHint?: string;
  /** How far up the field its captions stand, in percent, to clear the bucket, paddle or ship. */
  readonly captionLift: number;
  /** Whether the space round the field takes the pointer too, so that a thumb need not hide what it steers. */
  readonly usesMargins?: boolean;
  /** Whether an upright phone has a pad below the field, which nudges the aim, and a button that fires. */
  readonly hasTrackPad?: boolean;
  readonly sprites: Art['sprites'];

  /** A few words for each thing about how a run was played that whoever is shown its score should know. */
  conditionsOf?(setup: Setup<Game>, state: Game['state']): string[];
  /** If the game hides anything, adds what is in sight after a tick to what was seen before. */
  updateSeen?(state: Game['state'], before: SeenPieces | null): SeenPieces | null;
  /** `rival` is a verified replay of the same setup, to be shown as ghosts. */
  present(run: Run<Game>, host: Host, rival?: Replay<Game>): Match<Game>;
  /** The boards behind the title screen, if they are not the first mode's own. */
  titleBoards?(): Game['board'][];
  /** Presents a run that plays itself, behind the title screen. */
  demonstrate(run: Run<Game>, host: Host): Match<Game>;
}

/** The progression that a mode belongs to, if any. */
export function progressionOf(
  { format, progression }: PageGame,
  mode: string | undefined,
): Progression | undefined {
  if (!progression || mode === undefined || !isProgressionMode(format, mode)) return undefined;
  return { ...progression, ...progression.forMode?.(mode) };
}

/** What the renderer draws of a match, `blend` of the way through its last tick. */
export function pictureOf({ sprites }: PageGame, match: Match, blend: number): Picture {
  const { backdrop, framing, clock } = match;
  return { sprites, backdrop, framing, clock, paint: (painter) => match.paint(painter, blend) };
}
