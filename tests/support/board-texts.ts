import { everyBuiltInBoard } from '../../src/formats/board-identity';
import { breakoutFormat } from '../../src/formats/breakout/format';
import { invadersFormat } from '../../src/formats/invaders/format';
import { trickBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { BORDERS, PLAIN_BORDERS } from '../../src/rules/shadow-bounce/night/boards/borders';
import { CENTREPIECES } from '../../src/rules/shadow-bounce/night/boards/centrepieces/table';
import { type Cast, LAYOUTS } from '../../src/rules/shadow-bounce/night/boards/layouts';
import { ORNAMENTS, UPRIGHTS } from '../../src/rules/shadow-bounce/night/boards/ornaments';
import { RAYS } from '../../src/rules/shadow-bounce/night/boards/surrounds';

/** Every English text that a language's `boards` table must hold, once each. */
export function boardTexts(): string[] {
  const names = [pegFormat, breakoutFormat, invadersFormat]
    .flatMap(everyBuiltInBoard)
    .map(({ name }) => name);
  const hints = trickBoards().flatMap(({ hint }) => hint ?? []);
  return [...new Set([...names, ...hints, ...motifNames()])];
}

/** A night's board is named after the first two parts of its layout, which are translated one by one. */
function motifNames(): string[] {
  const longest = Math.max(...[CENTREPIECES, ORNAMENTS, UPRIGHTS, RAYS, BORDERS].map(({ length }) => length));
  const casts = Array.from({ length: longest }, (_, index) => castNumbered(index));
  return LAYOUTS.flat().flatMap((layout) =>
    casts.flatMap((cast) =>
      layout(cast)
        .slice(0, 2)
        .map(({ name }) => name),
    ),
  );
}

function castNumbered(index: number): Cast {
  const from = <Item>(items: readonly Item[]): Item => items[index % items.length] as Item;
  return {
    centrepiece: from(CENTREPIECES),
    ornament: from(ORNAMENTS),
    secondOrnament: from(ORNAMENTS),
    upright: from(UPRIGHTS),
    rays: from(RAYS),
    border: from(BORDERS),
    plainBorder: from(PLAIN_BORDERS),
  };
}
