import { type GameFormat, isProgressionMode } from '../../formats/game-format';
import type { Trophies } from '../../formats/saves';
import { type PageGame, progressionOf } from '../contracts/page-game';

/** A way from the title into a run, with the words of its button. */
export interface WayIn {
  readonly mode: string;
  /** `New` starts a run of a mode that has a saved one. */
  readonly verb: 'Play' | 'New' | 'Continue';
  readonly object: string;
}

/** What is known of a player, for one game. */
export interface Player {
  readonly savedModes: readonly string[];
  /** The mode played last, if that is known. It may be another game's. */
  readonly lastMode?: string;
  readonly trophies: Trophies;
}

/**
 * Every way into a game's runs, but for its progressions' screens. The first is the main one: the run played last if it is saved, or
 * else the next board for whoever has just finished one, any other saved run, or a new run.
 */
export function waysIn(game: PageGame, player: Player): [WayIn, ...WayIn[]] {
  const { format } = game;
  const { lastMode } = player;
  const modes: GameFormat['modes'] = game.set ? [game.set.mode] : format.modes;
  const savedModes = player.savedModes.filter((mode) => modes.includes(mode));
  const hasChoice = modes.length > 1;
  const saved = savedModes.map((mode): WayIn => ({ mode, verb: 'Continue', object: hasChoice ? mode : '' }));
  const start = (mode: string): WayIn =>
    savedModes.includes(mode)
      ? { mode, verb: 'New', object: hasChoice ? mode : 'game' }
      : { mode, verb: 'Play', object: hasChoice ? mode : '' };
  const fresh = modes.filter((mode) => !progressionOf(game, mode)).map(start);
  const next = nextBoard(game, player);
  const inMode = (ways: WayIn[], mode?: string): WayIn | undefined => ways.find((way) => way.mode === mode);
  const onMap = isProgressionMode(format, lastMode) ? (inMode(saved, next?.mode) ?? next) : undefined;
  const main =
    inMode(saved, lastMode) ?? onMap ?? saved[0] ?? next ?? inMode(fresh, lastMode) ?? start(modes[0]);
  const isMain = ({ mode, verb }: WayIn): boolean => mode === main.mode && verb === main.verb;
  return [main, ...[...fresh, ...saved].filter((way) => !isMain(way))];
}

function nextBoard({ progressions: [first] = [] }: PageGame, { trophies }: Player): WayIn | undefined {
  const board = first?.nextBoardNumber?.(trophies);
  return first && board
    ? { mode: first.modes[0], verb: 'Play', object: `${first.label}, board ${board}` }
    : undefined;
}
