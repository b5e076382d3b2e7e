import * as v from 'valibot';
import { type BoardSet, readSetFile, SET_SUBJECT } from '../../../formats/board-set';
import { type GameFormat, isContest, type Leaderboard } from '../../../formats/game-format';
import { conform, parseJson } from '../../../formats/json';
import { titleOf } from '../../../formats/site/page';
import { msg } from '../../../i18n/translatable';
import { digest } from '../../../rules/hash';
import { LATEST_RULESET } from '../../../rules/rulesets';
import { changesTuning } from '../../../rules/tunables';
import { modeProgressionOf, type PageGame } from '../../contracts/page-game';
import { fetchBoards } from '../../services/fetched';
import { GameList } from '../../session/game-list';

import { fitTitle } from './fit-title';
import { storagePrefix } from './storage-prefix';

/** The games of an exported site: only the one that plays the set in its page, with saves of its own. */
export async function listPublished(games: GameList, text: string): Promise<GameList> {
  const named = conform(SET_SUBJECT, v.object({ game: v.string() }), parseJson(SET_SUBJECT, text));
  const original = await games.load(named.game);
  const set = readSetFile(text, () => original.format);
  await fetchBoards(original.format, [set.mode]);
  const game = publishedGame(original, set);
  fitTitle(game.title);
  const listing = { name: set.game, title: game.title, load: async () => game };
  return new GameList(game, [listing], storagePrefix(set, location.pathname));
}

/** A game as a set's author has made it: under their title, on their boards, with no map of ours. */
function publishedGame(game: PageGame, set: BoardSet): PageGame {
  return {
    ...game,
    set,
    format: publishedFormat(game.format, set),
    title: titleOf(set),
    tagline: set.author
      ? msg('by {author}', { author: set.author })
      : msg('{boards, plural, one {# board} other {# boards}}', { boards: set.boards.length }),
    ruleLines: (modeProgressionOf(game, set.mode) ?? game).ruleLines,
    progressions: [],
    titleBoards: () => set.boards.slice(0, 1),
  };
}

/** The set keeps best scores even in a mode that has stars instead, and with a tuning that is not the mode's own. */
function publishedFormat(format: GameFormat, set: BoardSet): GameFormat {
  const { mode } = set;
  const tuning = { ...format.tuning(mode, LATEST_RULESET), ...set.tuning };
  const fair = new Set<string>([...format.plays, ...(format.choices ?? [])]);
  const ofTuning = (leaderboard: Leaderboard): Leaderboard => ({
    ...leaderboard,
    division: [leaderboard.division, digest(JSON.stringify(set.tuning ?? {}))].filter(Boolean).join('/'),
    admits: (state) =>
      !changesTuning(tuning, Reflect.get(state, 'tuning')) && (leaderboard.admits?.(state) ?? true),
  });
  return {
    ...format,
    progressionModes: [],
    leaderboards: leaderboardsOf(format, mode).map(ofTuning),
    ranksTuned: (setup, entries) =>
      setup.mode === mode &&
      !changesTuning(tuning, setup.tuning) &&
      entries.every(({ command }) => fair.has(command.type)),
  };
}

function leaderboardsOf(format: GameFormat, mode: string): Leaderboard[] {
  const own = format.leaderboards.filter((leaderboard) => leaderboard.mode === mode);
  return own.length > 0 || isContest(format, mode) ? own : [{ mode, title: msg('Best scores') }];
}
