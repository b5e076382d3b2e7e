import { xmlText } from '../../formats/printable';
import { t } from '../../i18n/translate';
import { formatExact } from '../../i18n/typed-numbers';
import type { Vector } from '../../rules/vector';
import type { ComparedTuning } from './compare';
import { verdictsOn } from './compare';
import type { Measure } from './measures';
import { measuresIn } from './measures';

const PANEL = { width: 320, margin: 12, title: 30 };
const BARS = { row: 22, names: 104, length: 120, longestName: 15 };
const LINE = { height: 84, left: 52, foot: 30 };
const FOOTER_HEIGHT = 24;
const COLOURS = { paper: '#130d2b', text: '#c9bde3', real: '#f3c878', first: '#9fe8ff', noise: '#7d739c' };

/** The results as an SVG picture, with a panel for each measure: bars, or for a sweep of `field` a line. */
export function drawChart(
  results: readonly ComparedTuning[],
  columns: number,
  field?: string,
  fieldLabel?: string,
): string {
  const measures = measuresIn(results);
  const across = Math.min(columns, measures.length);
  const height = PANEL.title + (field ? LINE.height + LINE.foot : results.length * BARS.row + PANEL.margin);
  const panels = measures.map((measure, index) => {
    const corner = `${(index % across) * PANEL.width} ${Math.floor(index / across) * height}`;
    const title = `<text x="${PANEL.margin}" y="20" fill="#fff3dc" font-weight="bold">${xmlText(t(measure.label))}</text>`;
    return `<g transform="translate(${corner})">${title}${field ? line(results, measure, field, fieldLabel) : bars(results, measure)}</g>`;
  });
  const foot = Math.ceil(measures.length / across) * height;
  const size = { x: across * PANEL.width, y: foot + FOOTER_HEIGHT };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size.x}" height="${size.y}" viewBox="0 0 ${size.x} ${size.y}" font-family="sans-serif" font-size="12" fill="${COLOURS.text}">`,
    `<title>${xmlText(verdictsOn(results).join(' '))}</title>`,
    `<rect width="100%" height="100%" fill="${COLOURS.paper}"/>`,
    ...panels,
    text(
      { x: PANEL.margin, y: foot + 12 },
      t('Hollow: within the noise of {baseline}', { baseline: shortened(results[0]?.name ?? '') }),
    ),
    '</svg>\n',
  ].join('\n');
}

function bars(results: readonly ComparedTuning[], measure: Measure): string {
  const perUnit = BARS.length / highestOf(results, measure);
  const left = PANEL.margin + BARS.names;
  const rows = results.map((result, index) => {
    const y = PANEL.title + (index + 0.5) * BARS.row;
    const [low, high] = measure.interval?.(result).map((bound) => tidy(left + bound * perUnit)) ?? [];
    return [
      text({ x: PANEL.margin, y: y + 4 }, shortened(result.name)),
      `<rect x="${left}" y="${y - 6}" width="${tidy((measure.of(result) ?? 0) * perUnit)}" height="12" ${paintOf(result, measure)}/>`,
      low ? `<path d="M${low} ${y - 4}v8m0 -4H${high}m0 -4v8" fill="none" stroke="#fff"/>` : '',
      text({ x: PANEL.width - PANEL.margin, y: y + 4 }, measure.format(measure.of(result) ?? 0), 'end'),
    ].join('');
  });
  return rows.join('');
}

function line(results: readonly ComparedTuning[], measure: Measure, field: string, label = field): string {
  const values = results.map(({ tuning }) => Number(Reflect.get(tuning, field)));
  const least = Math.min(...values);
  const most = Math.max(...values);
  const highest = highestOf(results, measure);
  const right = PANEL.width - 2 * PANEL.margin;
  const base = PANEL.title + LINE.height;
  const place = (index: number, value = 0): Vector => ({
    x: tidy(LINE.left + ((right - LINE.left) * ((values[index] ?? 0) - least)) / (most - least || 1)),
    y: tidy(base - (LINE.height * value) / highest),
  });
  const points = (read: (result: ComparedTuning) => number | undefined): string[] =>
    results.map((result, index) => Object.values(place(index, read(result))).join());
  const band = measure.interval && [
    ...points((each) => measure.interval?.(each)[0]),
    ...points((each) => measure.interval?.(each)[1]).reverse(),
  ];
  const dots = results.map((result, index) => {
    const { x, y } = place(index, measure.of(result));
    return `<circle cx="${x}" cy="${y}" r="4" ${paintOf(result, measure)}/>`;
  });
  return [
    `<path d="M${LINE.left} ${PANEL.title}V${base}H${right}" fill="none" stroke="${COLOURS.noise}"/>`,
    band ? `<polygon points="${band.join(' ')}" fill="${COLOURS.real}" opacity="0.18"/>` : '',
    `<polyline points="${points(measure.of).join(' ')}" fill="none" stroke="${COLOURS.real}"/>`,
    ...dots,
    text({ x: LINE.left - 8, y: PANEL.title + 8 }, measure.format(highest), 'end'),
    text({ x: LINE.left - 8, y: base }, measure.format(0), 'end'),
    text({ x: LINE.left, y: base + 17 }, formatExact(least), 'middle'),
    text({ x: (LINE.left + right) / 2, y: base + 17 }, label, 'middle'),
    text({ x: right, y: base + 17 }, formatExact(most), 'middle'),
  ].join('');
}

/** Every scale starts at 0, so that a small difference looks small. */
function highestOf(results: readonly ComparedTuning[], { of, interval }: Measure): number {
  return interval ? 1 : Math.max(...results.map((result) => of(result) ?? 0)) || 1;
}

function paintOf({ withinNoise }: ComparedTuning, { id }: Measure): string {
  if (withinNoise?.[id]) return `fill="${COLOURS.paper}" stroke="${COLOURS.real}"`;
  return `fill="${withinNoise ? COLOURS.real : COLOURS.first}"`;
}

function text({ x, y }: Vector, words: string, anchor = 'start'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${xmlText(words)}</text>`;
}

function shortened(name: string): string {
  const characters = [...name];
  return characters.length > BARS.longestName
    ? `${characters.slice(0, BARS.longestName - 1).join('')}…`
    : name;
}

function tidy(pixels: number): number {
  return Math.round(10 * pixels) / 10;
}
