import type { JSX } from 'preact';
import { PEG_TYPES, type PegType } from '../../../../formats/shadow-bounce/type-names';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { kindOf } from '../../../../rules/shadow-bounce/kinds/table';
import { NumberBox } from '../../../features/editor/boxes';
import { Group, Tool } from '../../../features/editor/widgets';
import { Buttons, type PanelProps } from './command-buttons';
import { COMMANDS } from './commands';
import { MEASURES, type Measure, typeMeasure } from './measures';
import { canBend } from './tool-setting';

const TYPE_LABELS: Readonly<Record<PegType['colour'], Readonly<Record<PegType['shape'], Translatable>>>> = {
  blue: {
    round: msg('peg|blue round'),
    horizontal: msg('peg|blue horizontal'),
    vertical: msg('peg|blue vertical'),
  },
  grey: {
    round: msg('peg|grey round'),
    horizontal: msg('peg|grey horizontal'),
    vertical: msg('peg|grey vertical'),
  },
};

/** The type, kind and measures of the selected pegs, or of those that the tool in hand will lay. */
export function PegPanel({ editor }: PanelProps): JSX.Element {
  const { styled } = editor;
  const setting = editor.setting.value;
  const isCurved = canBend(setting) && setting.isBending;
  return (
    <Group
      title={
        editor.isSelecting
          ? t('{pegs, plural, one {# peg selected} other {# pegs selected}}', { pegs: styled.length })
          : t('Pegs to lay')
      }
    >
      <span class="row line">
        <Types editor={editor} />
      </span>
      <Buttons editor={editor} commands={COMMANDS.styles} />
      {MEASURES.filter(({ isSetByCurve }) => !(isCurved && isSetByCurve)).map((measure) => (
        <MeasureBox key={MEASURES.indexOf(measure)} editor={editor} measure={measure} />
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
              label={t(TYPE_LABELS[colour][shape])}
              chord={String(index + 1)}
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
      label={t(label)}
      {...{ min, max }}
      value={values.size === 1 ? [...values][0] : undefined}
      placeholder="–"
      onType={(value) => typeMeasure(editor, measure, value)}
      onDone={() => editor.document.history.closeStep()}
    />
  );
}
