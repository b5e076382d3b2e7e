import type { JSX } from 'preact';
import type { BoardSet } from '../../formats/board-set';
import type { Replay } from '../../formats/replay';
import type { Trophies } from '../../formats/saves';
import type { Translatable } from '../../i18n/translatable';
import type { Art } from '../../render/atlas';
import type { Picture } from '../../render/renderer';
import type { GameTypes, Message, Setup } from '../../rules/contract';
import type { Playable } from '../../sim/playable';
import type { Run } from '../../sim/run';
import type { Control, Prompts } from './controls';
import type { Intermission, RuleLine } from './hud';
import type { Host, Match, SeenPieces } from './match';

/** How to do one thing on each kind of device. */
export interface ControlLine {
  readonly purpose: Translatable;
  readonly mouse: Translatable;
  readonly touch: Translatable;
  /** What does it by key or by pad. Steering and stepping each take a pair of controls. */
  readonly control: Control | 'steering' | 'stepping';
  /** Whether that must be held down. */
  readonly isHeld?: boolean;
}

/** Keys that bend the rules. */
export interface Cheat<Game extends GameTypes = GameTypes> {
  /** Each of these characters works, in either case. */
  readonly keys: string;
  readonly label: Translatable;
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
  /** Choices that are made for the player. */
  readonly choices?: readonly Game['command'][];
  /** The words on its button, if it is not just the next board. */
  readonly label?: Translatable;
}

/** What a finished run of a progression has earned and opened, and what its screen says of that. */
export interface ProgressionResult<Game extends GameTypes = GameTypes> {
  readonly trophies: Trophies;
  /** A few words for each thing that is new. */
  readonly honours: readonly Translatable[];
  /** Why it has earned less than a player might expect. */
  readonly notes?: readonly Translatable[];
  readonly legend?: readonly RuleLine[];
  readonly sequel?: Sequel<Game>;
}

/** What a progression's screen may ask of the page around it. */
export interface ProgressionHost {
  readonly isOneSwitch: boolean;
  trophies(): Trophies;
  /** The best score on the mode's own boards, for each of its leaderboards in turn. */
  bestScores(mode: string): (number | undefined)[];
  savedRun(mode: string): Replay | null;
  continueSaved(mode: string): void;
  /** Starts a run, and sends it the player's choices. */
  play(setup: Partial<Setup> & Pick<Setup, 'mode'>, choices: readonly Message[]): void;
  /** Opens another screen over this one. */
  open(screen: () => JSX.Element): void;
  back(): void;
}

/** How one mode of a progression is played and rewarded. */
export interface ModeProgression<Game extends GameTypes = GameTypes> {
  readonly ruleLines: readonly RuleLine[];
  /** What to play when an address names only the mode. By default, the mode's own boards. */
  boardsFor?(trophies: Trophies): readonly Game['board'][];
  /** Whether playing a setup again must keep its seed. */
  keepsSeed?(setup: Setup<Game>): boolean;
  /** What a finished run comes to, for a player who held these trophies before it. */
  resultOf(setup: Setup<Game>, state: Game['state'], held: Trophies): ProgressionResult<Game>;
}

/** What some of a game's modes have round them: a screen to start runs from, and trophies that last. */
export interface Progression<Game extends GameTypes = GameTypes> {
  /** The words on the buttons that open its screen. */
  readonly label: Translatable;
  readonly modes: readonly [string, ...string[]];
  loadScreen(): Promise<(props: { readonly host: ProgressionHost }) => JSX.Element>;
  /** If its screen is a map, the number of the board to play next, from 1. It needs no boards to have been fetched. */
  nextBoardNumber?(trophies: Trophies): number;
  /** But for a map's first mode, it throws unless the mode's boards have been fetched. */
  forMode(mode: string): ModeProgression<Game>;
}

/** A game, as the page sees it. */
export interface PageGame<Game extends GameTypes = GameTypes> extends Playable<Game> {
  readonly title: string;
  readonly tagline: Translatable;
  /** In an exported site, what the game plays in place of its own boards and modes. */
  readonly set?: BoardSet;
  readonly ruleLines: readonly RuleLine[];
  readonly controlLines: readonly ControlLine[];
  /** Which it has of the controls that not every game has. */
  readonly ownControls: readonly Control[];
  /** Characters that make a choice on its own screens. */
  readonly choiceKeys?: Pick<Cheat, 'keys' | 'label'>;
  /** The first is where a new player begins. */
  readonly progressions?: readonly Progression<Game>[];
  readonly cheats: readonly Cheat<Game>[];
  /** Shown to a player with a touch screen, until play has begun. */
  readonly touchHint: Translatable;
  /** The same for a player with any other device, if it is not plain what to do. */
  keyHint?(prompts: Prompts): string;
  /** How far up the field its captions stand, in percent, to clear the bucket, paddle or ship. */
  readonly captionLift: number;
  /** Whether the space round the field takes the pointer too, so that a thumb need not hide what it steers. */
  readonly usesMargins?: boolean;
  /** Whether a mouse only moves something from side to side, and so may be captured. */
  readonly canCaptureMouse?: boolean;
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
export function progressionOf({ progressions }: PageGame, mode: string | undefined): Progression | undefined {
  return progressions?.find(({ modes }) => modes.some((each) => each === mode));
}

/** That progression's part for the mode. */
export function modeProgressionOf(game: PageGame, mode: string | undefined): ModeProgression | undefined {
  return mode === undefined ? undefined : progressionOf(game, mode)?.forMode(mode);
}

/** What the renderer draws of a match, `blend` of the way through its last tick. */
export function pictureOf(game: PageGame, match: Match, blend: number): Picture {
  const { sprites = game.sprites, backdrop, framing, clock } = match;
  return { sprites, backdrop, framing, clock, paint: (painter) => match.paint(painter, blend) };
}
