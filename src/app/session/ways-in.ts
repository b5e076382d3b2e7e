import { type GameFormat, isProgressionMode } from '../../formats/game-format';
import type { Trophies } from '../../formats/saves';
import { msg } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { type PageGame, progressionOf } from '../contracts/page-game';
import { modeName } from '../text/words';

/** A way from the title into a run, with the words of its button. */
export interface WayIn {
  readonly mode: string;
  /** `new` starts a run of a mode that has a saved one. */
  readonly kind: 'play' | 'new' | 'continue';
  /** What is played, in words, unless there is only one thing to play. */
  readonly subject: string;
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
  const wayIn = (mode: string, kind: WayIn['kind']): WayIn => ({
    mode,
    kind,
    subject: modes.length > 1 ? modeName(mode) : '',
  });
  const saved = savedModes.map((mode) => wayIn(mode, 'continue'));
  const start = (mode: string): WayIn => wayIn(mode, savedModes.includes(mode) ? 'new' : 'play');
  const fresh = modes.filter((mode) => !progressionOf(game, mode)).map(start);
  const next = nextBoard(game, player);
  const inMode = (ways: WayIn[], mode?: string): WayIn | undefined => ways.find((way) => way.mode === mode);
  const onMap = isProgressionMode(format, lastMode) ? (inMode(saved, next?.mode) ?? next) : undefined;
  const main =
    inMode(saved, lastMode) ?? onMap ?? saved[0] ?? next ?? inMode(fresh, lastMode) ?? start(modes[0]);
  const isMain = ({ mode, kind }: WayIn): boolean => mode === main.mode && kind === main.kind;
  return [main, ...[...fresh, ...saved].filter((way) => !isMain(way))];
}

/** The words on a way's button, without its subject. */
export function verbOf({ kind }: WayIn): string {
  return t({ play: msg('Play'), new: msg('New game'), continue: msg('Continue') }[kind]);
}

/** The same with its subject. */
export function labelOf(way: WayIn): string {
  const { kind, subject: mode } = way;
  if (!mode) return verbOf(way);
  return t(
    {
      play: msg('Play {mode}', { mode }),
      new: msg('New {mode}', { mode }),
      continue: msg('Continue {mode}', { mode }),
    }[kind],
  );
}

function nextBoard({ progressions: [first] = [] }: PageGame, { trophies }: Player): WayIn | undefined {
  const board = first?.nextBoardNumber?.(trophies);
  return first && board
    ? {
        mode: first.modes[0],
        kind: 'play',
        subject: t('{name}, board {board}', { name: first.label, board }),
      }
    : undefined;
}
