import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { formatExact, parseNumber } from '../../../i18n/typed-numbers';
import type { Range, Tunable } from '../../../rules/tunables';
import { restFocusOn } from './focus';
import type { LabSession } from './session';
import type { Subject } from './subject';
import { valueText } from './value-text';

/** What each tab of the lab is given. */
export interface TabProps {
  readonly lab: LabSession;
  readonly subject: Subject;
  readonly isShown: boolean;
}

interface ButtonProps {
  readonly label: string;
  /** The key that does the same. */
  readonly hint?: string;
  readonly isOn?: boolean;
  readonly isEnabled?: boolean;
  readonly onPress: () => unknown;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

interface BoxProps {
  readonly label: string;
  readonly value: number;
  /** Called when the box is entered or left with other text in it. */
  onEnter(text: string): void;
}

interface RowProps {
  readonly tunable: Tunable;
  readonly value: string | number;
  /** The value that the row resets to. */
  readonly standard: string | number;
  /** A typed value may be anything. `isDragging` says that more will follow. */
  onChange(value: string | number, isDragging?: boolean): void;
}

interface MenuProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  onChange(value: Value): void;
}

/** A button of the lab. A new label makes it a new element, which is how the press guard tells a stray double click. */
export function LabButton({
  label,
  hint,
  isOn,
  isEnabled = true,
  onPress,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      key={label}
      type="button"
      aria-label={children ? label : undefined}
      aria-pressed={isOn}
      title={hint ? t('{label} ({key})', { label, key: hint }) : undefined}
      disabled={!isEnabled}
      onClick={onPress}
    >
      {children ?? label}
    </button>
  );
}

/** A box for a number. It shows what is typed until that is entered, and then `value` again. */
export function NumberEntry({ label, value, onEnter }: BoxProps): JSX.Element {
  const typed = useSignal<string | null>(null);
  const enter = (): void => {
    const text = typed.value;
    typed.value = null;
    if (text !== null && text.trim() !== '') onEnter(text);
  };
  const leave = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (key === 'Escape') typed.value = null;
    if ((key === 'Escape' || key === 'Enter') && currentTarget.parentElement)
      restFocusOn(currentTarget.parentElement);
  };
  return (
    <input
      class="number-entry"
      aria-label={label}
      inputMode="decimal"
      value={typed.value ?? formatExact(value)}
      onInput={({ currentTarget }) => Object.assign(typed, { value: currentTarget.value })}
      onKeyDown={leave}
      onBlur={enter}
    />
  );
}

/** A labelled menu. */
export function MenuRow<Value>({ label, value, options, onChange }: MenuProps<Value>): JSX.Element {
  const id = useId();
  const choose = ({ selectedIndex }: HTMLSelectElement): void =>
    onChange(options[selectedIndex]?.[0] ?? value);
  return (
    <div class="lab-row">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        {options.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A labelled tick box. */
export function CheckRow({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** One value: its control, unit and meaning, and if it has been changed, a button that resets it. */
export function TunableRow({ tunable, value, standard, onChange }: RowProps): JSX.Element {
  const label = t(tunable.label);
  const standardText = valueText(tunable, standard);
  const isChanged = value !== standard;
  const caution = 'cautions' in tunable && tunable.cautions?.[value];
  return (
    <fieldset class="tunable" aria-label={label} data-changed={isChanged}>
      <div class="lab-row">
        <b>{label}</b>
        {'min' in tunable && (
          <NumberEntry
            label={label}
            value={Number(value)}
            onEnter={(text) => onChange(parseNumber(text) ?? text)}
          />
        )}
        {'min' in tunable && <small class="unit">{tunable.unit && t(tunable.unit)}</small>}
      </div>
      {'min' in tunable ? (
        <Slider label={label} range={tunable} value={Number(value)} onChange={onChange} />
      ) : (
        <div class="lab-bar tabs">
          {tunable.options.map((option) => (
            <LabButton
              key={option}
              label={valueText(tunable, option)}
              isOn={option === value}
              onPress={() => onChange(option)}
            />
          ))}
        </div>
      )}
      <div class="lab-row">
        <small>{tunable.meaning && t(tunable.meaning)}</small>
        {isChanged && (
          <LabButton
            label={t('Reset {setting} to {value}', { setting: label, value: standardText })}
            onPress={() => onChange(standard)}
          >
            ↺ {standardText}
          </LabButton>
        )}
      </div>
      {caution && <small class="caution">{t(caution)}</small>}
    </fieldset>
  );
}

/** A slider. `onChange` is told whether the thumb is still held. */
export function Slider({
  label,
  range: { min, max, step },
  value,
  onChange,
}: {
  readonly label: string;
  readonly range: Pick<Range, 'min' | 'max' | 'step'>;
  readonly value: number;
  onChange(value: number, isDragging: boolean): void;
}): JSX.Element {
  return (
    <input
      type="range"
      aria-label={label}
      min={min}
      max={max}
      step={step}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber, true)}
      onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber, false)}
    />
  );
}
