import { msg, type Translatable } from '../../../../i18n/translatable';
import type { BoardPeg, Course } from '../../../../rules/shadow-bounce/board';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import { courseOf, isMoving } from '../../../../rules/shadow-bounce/motion';
import type { KindLook } from '../kinds/look';
import { LOOKS } from '../kinds/table';
import { chosenRopes, draped, hung, strung } from './cords';
import type { PegChange, PegEditState } from './edit-state';
import { aligned, changed, chosenPegs, distributed, flipped, type Layout, type Side } from './edits';
import { asKind, ofKind, orbiting, retyped, sliding, stilled, targeted } from './extras';
import type { PegEdit } from './mirror';
import { turned, withWholeRows } from './rows';
import { canBend, type ToolName } from './tool-setting';

type Test = (editor: PegEditState) => boolean;
type PegTest = (peg: BoardPeg) => boolean;

/** Something that a button does, and perhaps a key. */
export interface EditCommand {
  readonly label: Translatable;
  readonly chord?: string;
  /** Whether it has anything to work on. If not, its button is hidden and its key does nothing. */
  readonly applies?: Test;
  readonly isOn?: Test;
  run(editor: PegEditState): void;
}

/** What each tool is called. */
export const TOOL_LABELS: Readonly<Record<ToolName, Translatable>> = {
  select: msg('tool|Select'),
  peg: msg('Peg'),
  line: msg('tool|Line'),
  arc: msg('Arc'),
  circle: msg('Circle'),
  grid: msg('Grid'),
  rope: msg('Rope'),
};

const TURN_DEGREES = 5;

const isRound: PegTest = ({ shape }) => shape === 'round';
const isBrick: PegTest = (peg) => !isRound(peg);

/** Whether at least so many of the selected pegs pass a test. */
const selected =
  (least: number, test: PegTest = () => true): Test =>
  ({ layout }) =>
    chosenPegs(layout.value).filter(test).length >= least;

const tool = (name: ToolName, chord: string): EditCommand => ({
  label: TOOL_LABELS[name],
  chord,
  isOn: ({ setting }) => setting.value.tool === name,
  run: (editor) => editor.set({ tool: name }),
});

const toggle = (
  name: 'isSnapping' | 'isMirroring' | 'isTurning' | 'isBending' | 'isStaggered' | 'isAdding',
  label: Translatable,
  chord?: string,
  applies?: Test,
): EditCommand => ({
  label,
  chord,
  applies,
  isOn: ({ setting }) => setting.value[name],
  run: (editor) => editor.set({ [name]: !editor.setting.value[name] }),
});

/** A command that makes one edit to the selection, and when mirroring to its twins. */
const onSelection = (label: Translatable, applies: Test, edit: PegEdit, chord?: string): EditCommand => ({
  label,
  chord,
  applies,
  run: (editor) => editor.edit(editor.onBothSides(edit)),
});

const align = (label: Translatable, axis: 'x' | 'y', side: Side): EditCommand =>
  onSelection(label, selected(2), (layout) => aligned(layout, axis, side));

const rotation = (label: Translatable, chord: string, degrees: number): EditCommand =>
  onSelection(label, selected(1, isBrick), (layout) => turned(layout, degrees), chord);

/** Gives something to those of the styled pegs that `can` have it, or takes it away if they all have it. */
function style(
  label: Translatable,
  can: PegTest,
  has: PegTest,
  give: PegChange,
  take: PegChange,
): EditCommand {
  const applies: Test = ({ styled }) => styled.some(can);
  const isOn: Test = (editor) => applies(editor) && editor.styled.filter(can).every(has);
  return {
    label,
    applies,
    isOn,
    run(editor) {
      const change = isOn(editor) ? take : give;
      editor.restyle((peg) => (can(peg) ? change(peg) : peg));
    },
  };
}

function kindTool(look: KindLook): EditCommand {
  const { kind } = look;
  const command = style(
    look.tool,
    () => true,
    (peg) => kindOf(peg) === kind,
    (peg) => ofKind(peg, kind),
    (peg) => retyped(peg, peg),
  );
  if (!kind.pairs) return command;
  return {
    ...command,
    applies: (editor) => editor.styled.length === 2,
    // A pair's mirror image would be a second pair with the same number.
    run: (editor) =>
      command.isOn?.(editor) ? command.run(editor) : editor.edit((layout) => asKind(layout, look)),
  };
}

const target = style(
  msg('peg-is-a|Target'),
  ({ colour }) => colour === 'blue',
  (peg) => peg.target === true,
  (peg) => targeted(peg, true),
  (peg) => targeted(peg, false),
);

const hang = style(
  msg('verb|Hang'),
  isRound,
  (peg) => peg.hang !== undefined,
  (peg) => (peg.hang ? peg : hung(peg)),
  stilled,
);

const isOneRope: Test = ({ layout }) => {
  const ropes = new Set(chosenPegs(layout.value).map(({ rope }) => rope));
  return ropes.size === 1 && !ropes.has(undefined);
};

const selectNext = (chord: string, step: number): EditCommand => ({
  label: msg('Next peg'),
  chord,
  run(editor) {
    const { pegs, chosen } = editor.layout.value;
    const id = ((chosen.at(-1) ?? (step > 0 ? -1 : 0)) + step + pegs.length) % pegs.length;
    const peg = pegs[id];
    if (!peg) return;
    editor.choose([id]);
    editor.document.viewport.reveal(peg);
  },
});

const deletion: EditCommand = {
  label: msg('Delete'),
  chord: 'delete',
  applies: selected(1),
  run: (editor) => editor.remove(),
};

/** The peg editor's commands, by the row of the panel that shows them. */
export const COMMANDS = {
  tools: [
    tool('select', 'v'),
    tool('peg', 'b'),
    tool('line', 'l'),
    tool('arc', 'a'),
    tool('circle', 'c'),
    tool('grid', 'g'),
    tool('rope', 'o'),
  ],
  toolOptions: [
    toggle('isBending', msg('Bend bricks'), undefined, ({ setting }) => canBend(setting.value)),
    toggle('isTurning', msg('Turn bricks'), 'r', ({ setting: { value } }) =>
      canBend(value) ? !value.isBending : value.tool === 'line' && isBrick(value.brush),
    ),
    toggle(
      'isStaggered',
      msg('rows-of-a-grid|Stagger'),
      undefined,
      ({ setting }) => setting.value.tool === 'grid',
    ),
  ],
  view: [toggle('isSnapping', msg('to-a-grid|Snap'), 's'), toggle('isMirroring', msg('tool|Mirror'), 'm')],
  styles: [
    ...LOOKS.map(kindTool),
    { ...target, chord: 'x' },
    {
      ...hang,
      chord: 'h',
      applies: (editor) => editor.setting.value.tool !== 'rope' && editor.styled.some(isRound),
    },
  ],
  choosing: [
    {
      label: msg('select|All'),
      chord: 'mod+a',
      run: (editor) => editor.choose([...editor.layout.value.pegs.keys()]),
    },
    toggle('isAdding', msg('to-the-selection|Add'), 'n', ({ isSelecting }) => isSelecting),
  ],
  selection: [
    deletion,
    {
      label: msg('verb|Duplicate'),
      chord: 'mod+d',
      applies: selected(1),
      run: (editor) => editor.addCopies(editor.copies),
    },
    onSelection(msg('verb|Flip'), selected(1), flipped, 'f'),
    rotation(msg('Turn left'), ',', -TURN_DEGREES),
    rotation(msg('Turn right'), '.', TURN_DEGREES),
    {
      label: msg('Whole row'),
      chord: 'w',
      applies: ({ layout }) => withWholeRows(layout.value).chosen.length > layout.value.chosen.length,
      run: (editor) => editor.choose(withWholeRows(editor.layout.value).chosen),
    },
  ],
  ropes: [
    {
      label: msg('String together'),
      chord: 'j',
      applies: (editor) => selected(2, isRound)(editor) && !isOneRope(editor),
      run: stringTogether,
    },
    onSelection(
      msg('Unstring'),
      selected(1, ({ rope }) => rope !== undefined),
      (layout) => changed(layout, (peg) => (peg.rope === undefined ? peg : stilled(peg))),
    ),
    {
      label: msg('a-rope|Drape'),
      chord: 'd',
      applies: ({ layout }) => chosenRopes(layout.value).length > 0,
      run: (editor) => editor.edit((layout) => ({ ...layout, pegs: draped(editor.affected).pegs })),
    },
  ],
  alignment: [
    align(msg('align|Left'), 'x', -1),
    align(msg('align|Centre'), 'x', 0),
    align(msg('align|Right'), 'x', 1),
    align(msg('align|Top'), 'y', -1),
    align(msg('align|Middle'), 'y', 0),
    align(msg('align|Bottom'), 'y', 1),
    onSelection(msg('Spread across'), selected(3), (layout) => distributed(layout, 'x')),
    onSelection(msg('Spread down'), selected(3), (layout) => distributed(layout, 'y')),
  ],
  motion: [
    { label: msg('motion|Slide'), applies: selected(1), run: (editor) => setMoving(editor, sliding) },
    { label: msg('motion|Orbit'), applies: selected(1), run: (editor) => setMoving(editor, orbiting) },
    onSelection(msg('motion|Still'), selected(1, isMoving), (layout) =>
      changed(layout, (peg) => (isMoving(peg) ? stilled(peg) : peg)),
    ),
  ],
  keysOnly: [
    { ...deletion, chord: 'backspace' },
    { label: msg('Select none'), chord: 'escape', applies: selected(1), run: (editor) => editor.choose([]) },
    selectNext(']', 1),
    selectNext('[', -1),
  ],
} as const satisfies Record<string, readonly EditCommand[]>;

/** Whether a command has anything to work on. */
export function isReady({ applies }: EditCommand, editor: PegEditState): boolean {
  return applies?.(editor) ?? true;
}

/** Strings the selection together, and when mirroring, its twins on a rope of their own. */
function stringTogether(editor: PegEditState): void {
  editor.edit((layout) => {
    const twins = editor.affected.chosen.filter((id) => !layout.chosen.includes(id));
    return { ...layout, pegs: strung({ pegs: strung(layout).pegs, chosen: twins }).pegs };
  });
}

/** Gives the selection a course. If that had to be slowed, the Seconds box shows the time that it got. */
function setMoving(editor: PegEditState, move: (layout: Layout, course: Course) => Layout): void {
  const { course } = editor.setting.value;
  editor.edit(editor.onBothSides((layout) => move(layout, course)));
  const [first] = chosenPegs(editor.layout.value);
  editor.set({ course: { ...course, seconds: (courseOf(first ?? {}) ?? course).seconds } });
}
