import type { Board, BoardPeg } from '../../rules/shadow-bounce/board';
import { extraNamed, readExtra, writeExtras } from './extras';
import { settingIn } from './settings';
import { PEG_TYPES, typeName } from './type-names';

/** Reads one of our own files, which tests hold to the exact form. Players' files need `readBoard`. */
export function readExactBoard(name: string, text: string): Board {
  const pegs: BoardPeg[] = [];
  const settings = {};
  for (const line of text.trim().split(/\r?\n/)) {
    const { setting, value = '' } = settingIn(line) ?? {};
    if (setting) Object.assign(settings, { [setting.field]: setting.read(value) });
    else pegs.push(readExactPeg(name, line));
  }
  return { name, pegs, ...settings };
}

function readExactPeg(board: string, line: string): BoardPeg {
  const [typeCell = '', x, y, ...cells] = line.split(',');
  const type = PEG_TYPES.get(typeCell);
  const extras = cells.map((cell) => {
    const extra = extraNamed(cell);
    return extra ? readExtra(extra, cell) : null;
  });
  if (!type || extras.includes(null))
    throw new SyntaxError(`The board ${board} is not in the exact form, at "${line}".`);
  return Object.assign({ ...type, x: Number(x), y: Number(y) }, ...extras);
}

/** Pegs in the exact form. It has no title, and no cell that a spreadsheet could take for a formula. */
export function writeExactPegs(pegs: readonly BoardPeg[]): string {
  return pegs.map((peg) => `${[typeName(peg), peg.x, peg.y, ...writeExtras(peg)]}\n`).join('');
}
