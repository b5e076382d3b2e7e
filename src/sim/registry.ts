import { quote, Refusal } from '../formats/refusal';
import { anyOf, msg } from '../i18n/translatable';
import type { Playable } from './playable';

/** The game with this name, provided that it has this mode. Otherwise it throws a `Refusal`. */
export function gameNamed<Game extends Playable>(games: readonly Game[], name: string, mode?: string): Game {
  const game = findNamed('game', games, name, ({ format }) => format.name);
  checkMode(game, mode);
  return game;
}

/** Throws a `Refusal` if a mode is named that the game does not have. */
export function checkMode({ format }: Playable, mode?: string): void {
  if (mode !== undefined) findNamed('mode', format.modes, mode, String);
}

/** The item with this name. If there is none, it throws a `Refusal` that lists the names there are. */
export function findNamed<Item>(
  kind: 'game' | 'mode' | 'power',
  items: readonly Item[],
  name: string,
  nameOf: (item: Item) => string,
): Item {
  const found = items.find((item) => nameOf(item) === name);
  if (found !== undefined) return found;
  throw new Refusal([
    msg(
      '{kind, select, game {There is no game {name}} mode {There is no mode {name}} other {There is no power {name}}}; expected {expected}.',
      { kind, name: quote(name), expected: anyOf(items.map(nameOf)) },
    ),
  ]);
}
