import type { JSX } from 'preact';
import { svgPath } from '../../../../formats/svg-path';
import { FIELD } from '../../../../rules/field';
import { type Board, type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { LOOKS, lookOf } from '../kinds/table';

const PLAIN = { blue: '#58a6ff', grey: '#a9abc0' };
const FILLS = new Set([...Object.values(PLAIN), ...LOOKS.map(({ thumbnail }) => thumbnail)]);

/** A board in small: one path for each kind of peg. */
export function Thumbnail({ board }: { readonly board: Board }): JSX.Element {
  return (
    <svg viewBox={`0 60 ${FIELD.width} ${FIELD.height - 80}`} aria-hidden="true">
      {[...FILLS].map((fill) => (
        <path
          key={fill}
          fill={fill}
          d={board.pegs
            .filter((peg) => fillOf(peg) === fill)
            .map((peg) => svgPath(peg, pegShape(peg)))
            .join('')}
        />
      ))}
    </svg>
  );
}

function fillOf(peg: BoardPeg): string {
  return lookOf(peg)?.thumbnail ?? PLAIN[peg.colour];
}
