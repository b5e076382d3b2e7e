import { signal } from '@preact/signals';
import fc from 'fast-check';
import { History } from '../../../src/app/features/editor/history';
import { Viewport } from '../../../src/app/features/editor/viewport';
import { COMMANDS, isReady } from '../../../src/app/games/shadow-bounce/editor/commands';
import { editorPlugin } from '../../../src/app/games/shadow-bounce/editor/editor-plugin';
import { MEASURES, typeMeasure } from '../../../src/app/games/shadow-bounce/editor/measures';
import { shadowBounce } from '../../../src/app/games/shadow-bounce/page-game';
import { Notices } from '../../../src/app/services/notices';
import { t } from '../../../src/i18n/translate';
import { board } from '../../support/boards';
import { shownNotices } from '../../support/words';

export const pegPlugin = editorPlugin(shadowBounce);
export const everyCommand = Object.values(COMMANDS).flat();
export const points = fc.tuple(fc.integer({ min: 0, max: 1024 }), fc.integer({ min: 0, max: 768 }));

/** The peg editor's tools on a board, with short ways to use them. */
export function tools(...pegs) {
  const document = {
    history: new History(board(...pegs)),
    mode: signal('classic'),
    notices: new Notices(),
    viewport: new Viewport(),
  };
  const made = pegPlugin.tools(document);
  const helper = {
    ...document,
    made,
    pegs: () => document.history.present.value.pegs,
    places: () => helper.pegs().map(({ x, y }) => [x, y]),
    chosen: () => made.layout.value.chosen,
    findings: () => made.analysis.findings.value.map(({ words, pegs }) => ({ words: t(words), pegs })),
    complaint: () => shownNotices(document.notices)[0]?.details[0],
    keys(...chords) {
      for (const chord of chords) made.key(chord);
      return helper;
    },
    set(changes) {
      made.set(changes);
      return helper;
    },
    choose(...ids) {
      made.choose(ids);
      return helper;
    },
    drag([x, y], [toX, toY] = [x, y], isAdding = false) {
      made.press({ x, y }, isAdding);
      made.drag({ x: toX, y: toY });
      made.release();
      return helper;
    },
    /** Presses a button, if the panel shows it. */
    run(label) {
      const command = everyCommand.find((each) => t(each.label) === label);
      if (isReady(command, made)) command.run(made);
      return helper;
    },
    /** Types in one of the boxes that measure pegs. */
    type(label, value) {
      typeMeasure(
        made,
        MEASURES.find((each) => t(each.label) === label),
        value,
      );
      document.history.closeStep();
      return helper;
    },
  };
  return helper;
}
