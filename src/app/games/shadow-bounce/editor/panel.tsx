import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { PEG_TYPES } from '../../../../formats/shadow-bounce/type-names';
import { redsAmong } from '../../../../rules/shadow-bounce/pegs';
import { verdictOn } from '../../../../sim/shadow-bounce/analysis/findings';
import { NumberBox } from '../../../features/editor/boxes';
import type { ClipboardTarget } from '../../../features/editor/clipboard';
import { ClipboardTools, Group, Tool } from '../../../features/editor/widgets';
import { count } from '../../../text/words';
import type { BoardAnalysis } from './analysis';
import { COMMANDS, type EditCommand, isReady } from './commands';
import type { PegEditState } from './edit-state';
import { FindingButton } from './overlay';

interface Props {
  readonly editor: PegEditState & ClipboardTarget & { analysis: BoardAnalysis; showsHeat: Signal<boolean> };
}

const SPACING = { min: 16, max: 256 };
const BEND = { min: 10, max: 340 };
const COURSE_FIELDS = [
  ['x', 'Across', 500],
  ['y', 'Down', 400],
  ['seconds', 'Seconds', 120],
] as const;
const NUDGES = [
  ['left', '←', { x: -1, y: 0 }],
  ['up', '↑', { x: 0, y: -1 }],
  ['down', '↓', { x: 0, y: 1 }],
  ['right', '→', { x: 1, y: 0 }],
] as const;

/** The peg editor's controls. */
export function Panel({ editor }: Props): JSX.Element {
  const { tool, type, spacing, bend, isStaggered } = editor.setting.value;
  const chosen = editor.layout.value.chosen.length;
  return (
    <>
      <Group title="Tool">
        <Buttons editor={editor} commands={[...COMMANDS.tools, ...COMMANDS.toggles]} />
        {tool === 'grid' && (
          <Tool
            label="Stagger"
            isOn={isStaggered}
            onPress={() => editor.set({ isStaggered: !isStaggered })}
          />
        )}
        {tool !== 'select' && tool !== 'peg' && (
          <NumberBox
            label="Spacing"
            value={spacing}
            {...SPACING}
            onType={(value) => editor.set({ spacing: value ?? spacing })}
          />
        )}
        {tool === 'arc' && (
          <NumberBox
            label="Bend"
            value={bend}
            {...BEND}
            onType={(value) => editor.set({ bend: value ?? bend })}
          />
        )}
      </Group>
      <Group title="Type">
        {[...PEG_TYPES.values()].map((each, index) => (
          <Tool
            key={`${each.colour} ${each.shape}`}
            label={`${each.colour} ${each.shape}`}
            hint={String(index + 1)}
            isOn={each.colour === type.colour && each.shape === type.shape}
            onPress={() => editor.takeType(each)}
          >
            <span class="swatch" data-colour={each.colour} data-shape={each.shape} />
          </Tool>
        ))}
      </Group>
      <Group title={`Selection: ${count(chosen, 'peg')}`}>
        <Buttons editor={editor} commands={COMMANDS.selection} />
        <ClipboardTools clipboard={editor.document.clipboard} target={editor} canCopy={chosen > 0} />
        {NUDGES.map(([way, arrow, by]) => (
          <Tool key={way} label={`Nudge ${way}`} isEnabled={chosen > 0} onPress={() => editor.nudge(by)}>
            {arrow}
          </Tool>
        ))}
      </Group>
      <Analysis editor={editor} />
      {tool === 'select' && (
        <Group title="Align">
          <Buttons editor={editor} commands={COMMANDS.alignment} />
        </Group>
      )}
      <Extras editor={editor} />
    </>
  );
}

function Buttons({
  editor,
  commands,
}: {
  editor: PegEditState;
  commands: readonly EditCommand[];
}): JSX.Element {
  return (
    <>
      {commands.map((command) => (
        <Tool
          key={command.label}
          label={command.label}
          hint={command.chord?.replace('mod', 'Ctrl').replace(/\b[a-z]/g, (initial) => initial.toUpperCase())}
          isOn={command.isOn?.(editor)}
          isEnabled={isReady(command, editor)}
          onPress={() => command.run(editor)}
        />
      ))}
    </>
  );
}

function Extras({ editor }: { readonly editor: PegEditState }): JSX.Element {
  const { course } = editor.setting.value;
  return (
    <Group title="Extras">
      <Buttons editor={editor} commands={COMMANDS.extras} />
      {COURSE_FIELDS.map(([field, label, most]) => (
        <NumberBox
          key={field}
          label={label}
          value={course[field]}
          min={-most}
          max={most}
          onType={(value) => editor.set({ course: { ...course, [field]: value ?? course[field] } })}
        />
      ))}
    </Group>
  );
}

function Analysis({ editor }: Props): JSX.Element {
  const { analysis, showsHeat } = editor;
  const report = analysis.report.value;
  const progress = analysis.progress.value;
  const findings = analysis.findings.value;
  const { pegs } = editor.layout.value;
  return (
    <Group title={`${count(pegs.length, 'peg')}, ${redsAmong(pegs)} to turn red`}>
      <Tool
        label={progress === null ? 'Analyse' : 'Cancel'}
        onPress={() => (progress === null ? analysis.start() : analysis.cancel())}
      />
      {report && (
        <Tool
          label="Heat map"
          isOn={showsHeat.value}
          onPress={() => Object.assign(showsHeat, { value: !showsHeat.value })}
        />
      )}
      {progress !== null && <progress value={progress} aria-label="Analysis" />}
      <p role="status">
        {report &&
          `${verdictOn(report)} ${analysis.isThorough.value && findings.length === 0 ? 'Nothing is amiss.' : ''}`}
      </p>
      {report && showsHeat.value && <p class="aside">The lighter a peg, the more often it is struck.</p>}
      {findings.map((finding) => (
        <FindingButton key={finding.words + finding.pegs[0]} editor={editor} finding={finding} />
      ))}
    </Group>
  );
}
