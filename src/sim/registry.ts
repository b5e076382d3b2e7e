import { quote, Refusal } from '../formats/refusal';
import type { Playable } from './game';

/** The game with this name, provided that it has this mode. Otherwise it throws a `Refusal`. */
export function gameNamed<Game extends Playable>(games: readonly Game[], name: string, mode?: string): Game {
  const game = games.find(({ format }) => format.name === name);
  if (!game)
    throw unknown(
      'game',
      name,
      games.map(({ format }) => format.name),
    );
  if (mode !== undefined && !game.format.modes.includes(mode)) throw unknown('mode', mode, game.format.modes);
  return game;
}

function unknown(kind: string, found: string, known: readonly string[]): Refusal {
  return new Refusal([`There is no ${kind} ${quote(found)}; expected ${known.join(' or ')}.`]);
}
