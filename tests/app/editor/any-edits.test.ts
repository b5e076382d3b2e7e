import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSettings } from '../../../src/app/games/shadow-bounce/editor/board-settings';
import { MEASURES } from '../../../src/app/games/shadow-bounce/editor/measures';
import { t } from '../../../src/i18n/translate';
import { SCENES } from '../../../src/rules/shadow-bounce/board';
import { blue, grey } from '../../support/boards';
import { everyCommand, pegPlugin, points, tools } from './peg-tools';

const FIRST_PEGS = [
  blue(100, 100),
  grey(924, 100, 'vertical'),
  blue(500.5, 400.25),
  { ...grey(300, 200), hang: { x: 300, y: 40 }, lantern: true },
  { ...blue(700, 500, 'horizontal'), size: { x: 60, y: 12 }, bend: 90, target: true },
  ...[600, 650, 700].map((x) => ({ ...blue(x, 250), rope: 1 })),
];
const chords = everyCommand.flatMap(({ chord }) => chord ?? []);
const settings = fc.record(
  {
    author: fc.string({ unit: 'binary' }),
    par: fc.integer({ min: 1, max: 99 }),
    scene: fc.constantFrom(...SCENES),
  },
  { requiredKeys: [] },
);

const actions = fc.oneof(
  fc.tuple(fc.constantFrom(...'vblaco'), points, points, fc.boolean()).map(
    ([tool, ...drag]) =>
      (each) =>
        each.keys(tool).drag(...drag),
  ),
  fc.tuple(fc.nat(), fc.boolean(), points).map(([index, byAnchor, to]) => (each) => {
    const peg = each.pegs()[index % each.pegs().length];
    const from = (byAnchor && peg?.hang) || peg;
    if (from) each.keys('v').drag([from.x, from.y], to);
  }),
  fc
    .constantFrom(...chords, ...'123456', 'arrowleft', 'shift+arrowdown')
    .map((chord) => (each) => each.keys(chord)),
  fc
    .tuple(fc.constantFrom(...everyCommand), fc.integer({ min: 1, max: 4 }))
    .map(([{ label }, every]) => (each) => {
      if (every < 4) each.choose(...[...each.pegs().keys()].filter((id) => id % every === 0));
      each.run(t(label));
    }),
  fc
    .constantFrom(...MEASURES)
    .chain(({ label, min, max }) =>
      fc.integer({ min, max }).map((value) => (each) => each.type(t(label), value)),
    ),
  fc
    .record({ sag: fc.double({ min: 0, max: 1, noNaN: true }), sweep: fc.integer({ min: 10, max: 340 }) })
    .map((changes) => (each) => each.set(changes)),
  settings.map(
    (changes) =>
      ({ history }) =>
        history.commit(withSettings(history.present.value, changes)),
  ),
  fc.boolean().map((isCut) => ({ made }) => {
    const text = made.copy(isCut);
    if (text) made.paste(text);
  }),
  fc.constantFrom('undo', 'redo').map((way) => (each) => each.history[way]()),
);

test('any series of edits gives a board that loads with the same digest, and can be undone and redone', () => {
  fc.assert(
    fc.property(fc.array(actions, { minLength: 10, maxLength: 40, size: 'max' }), (series) => {
      const editing = tools(...FIRST_PEGS);
      const { history } = editing;
      const first = structuredClone(history.present.value);
      for (const act of series) act(editing);
      const [last, steps] = [structuredClone(history.present.value), history.past.value.length];
      for (let step = 0; step < steps; step++) history.undo();
      expect(history.present.value).toEqual(first);
      for (let step = 0; step < steps; step++) history.redo();
      expect(history.present.value).toEqual(last);
      expect(JSON.stringify(pegPlugin.parse(last.name, pegPlugin.write(last)))).toBe(JSON.stringify(last));
    }),
    { numRuns: 60, seed: 15 },
  );
});
