import type { JSX } from 'preact';
import { PEG_TYPES } from '../../../../formats/shadow-bounce/type-names';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import { NumberBox } from '../../../features/editor/boxes';
import { Group, Tool } from '../../../features/editor/widgets';
import { count } from '../../../text/words';
import { Buttons, type PanelProps } from './command-buttons';
import { COMMANDS } from './commands';
import { MEASURES, type Measure, typeMeasure } from './measures';
import { canBend } from './tool-setting';

/** The type, kind and measures of the selected pegs, or of those that the tool in hand will lay. */
export function PegPanel({ editor }: PanelProps): JSX.Element {
  const { styled } = editor;
  const setting = editor.setting.value;
  const isCurved = canBend(setting) && setting.isBending;
  return (
    <Group title={editor.isSelecting ? `${count(styled.length, 'peg')} selected` : 'Pegs to lay'}>
      <span class="row line">
        <Types editor={editor} />
      </span>
      <Buttons editor={editor} commands={COMMANDS.styles} />
      {MEASURES.filter(({ isSetByCurve }) => !(isCurved && isSetByCurve)).map((measure) => (
        <MeasureBox key={measure.label} editor={editor} measure={measure} />
      ))}
    </Group>
  );
}

function Types({ editor }: PanelProps): JSX.Element {
  const { styled } = editor;
  const isRope = editor.setting.value.tool === 'rope';
  return (
    <>
      {[...PEG_TYPES.values()].map(
        ({ colour, shape }, index) =>
          (shape === 'round' || !isRope) && (
            <Tool
              key={`${colour} ${shape}`}
              label={`${colour} ${shape}`}
              hint={String(index + 1)}
              isOn={styled.every((peg) => peg.colour === colour && peg.shape === shape && !kindOf(peg))}
              onPress={() => editor.takeType({ colour, shape })}
            >
              <span class="swatch" data-colour={colour} data-shape={shape} />
            </Tool>
          ),
      )}
    </>
  );
}

/** It is empty if the pegs differ, and absent if none has the measure. */
function MeasureBox({ editor, measure }: PanelProps & { measure: Measure }): JSX.Element | null {
  const { label, min, max, read } = measure;
  const values = new Set(editor.styled.flatMap((peg) => read(peg) ?? []).map(Math.round));
  if (values.size === 0) return null;
  return (
    <NumberBox
      {...{ label, min, max }}
      value={values.size === 1 ? [...values][0] : undefined}
      placeholder="–"
      onType={(value) => typeMeasure(editor, measure, value)}
      onDone={() => editor.document.history.closeStep()}
    />
  );
}
