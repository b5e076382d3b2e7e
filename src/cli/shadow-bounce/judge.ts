import { xmlText } from '../../formats/printable';
import { svgPath } from '../../formats/svg-path';
import { t } from '../../i18n/translate';
import type { Setup } from '../../rules/contract';
import { FIELD } from '../../rules/field';
import { currentBoard } from '../../rules/run-state';
import { type Board, type BoardPeg, pegShape } from '../../rules/shadow-bounce/board';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import { clamp } from '../../rules/vector';
import { describeFeel } from '../../sim/compare/feel';
import { analyse, type Report } from '../../sim/shadow-bounce/analysis/analyse';
import { type Finding, findingsOf, heatColour, verdictOn } from '../../sim/shadow-bounce/analysis/findings';
import type { Work } from '../../sim/work';
import type { Judgement } from '../cli-game';

const FOOTER_HEIGHT = 64;
const LABEL = { margin: 130, lift: 28 };

/** Judges a peg board. */
export function* judge(setup: Setup<PegGameTypes>): Work<Judgement> {
  const board = currentBoard({ boards: setup.boards, board: 0 });
  const report = yield* analyse(setup);
  const findings = findingsOf(board.pegs, report);
  const lines = findings.map(
    ({ words, at, pegs }) => `${t(words)}, at (${at.x}, ${at.y}). Pegs: ${pegs.join(', ')}.`,
  );
  return {
    report,
    lines: [verdictOn(report), ...(lines.length > 0 ? lines : ['Nothing is amiss.']), describeFeel(report)],
    picture: () => heatMap(board, report, findings),
  };
}

function heatMap({ name, pegs }: Board, report: Report, findings: readonly Finding[]): string {
  const { width, height } = FIELD;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height + FOOTER_HEIGHT}" font-family="sans-serif" font-size="16" text-anchor="middle" fill="#fff">`,
    `<title>${xmlText(name)}</title>`,
    `<rect width="100%" height="100%" fill="#0c0820"/><rect width="${width}" height="${height}" fill="#191038"/>`,
    ...pegs.map((peg, id) => outline(peg, report.heat[id] ?? 0)),
    ...findings.map(({ words, at }) => {
      const x = clamp(at.x, LABEL.margin, width - LABEL.margin);
      const y = Math.max(LABEL.lift, at.y - LABEL.lift);
      return `<text x="${x}" y="${y}" stroke="#000" stroke-width="4" paint-order="stroke">${xmlText(t(words))}</text>`;
    }),
    `<text x="${width / 2}" y="${height + 26}">${xmlText(`${name}. ${verdictOn(report)}`)}</text>`,
    `<text x="${width / 2}" y="${height + 50}">The lighter a peg, the more often it is struck. Grey pegs have a thick outline.</text>`,
    '</svg>\n',
  ].join('\n');
}

function outline(peg: BoardPeg, heat: number): string {
  const shape = pegShape(peg);
  const fill = heatColour(heat)
    .map((share) => Math.round(255 * share))
    .join();
  const paint = `fill="rgb(${fill})" stroke="#b8b4cc" stroke-width="${peg.colour === 'grey' ? 4 : 1}"`;
  if (shape.kind === 'circle') return `<circle cx="${peg.x}" cy="${peg.y}" r="${shape.radius}" ${paint}/>`;
  if (shape.kind === 'arc') return `<path d="${svgPath(peg, shape)}" ${paint}/>`;
  const { width, height } = shape;
  return `<rect x="${peg.x - width / 2}" y="${peg.y - height / 2}" width="${width}" height="${height}" transform="rotate(${peg.angle ?? 0} ${peg.x} ${peg.y})" ${paint}/>`;
}
