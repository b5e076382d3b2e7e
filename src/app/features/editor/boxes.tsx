import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { plainNumeral } from '../../../i18n/typed-numbers';
import { clamp } from '../../../rules/vector';
import type { History } from './history';

interface NumberProps {
  readonly label: string;
  /** Undefined leaves the box empty, but for its `placeholder`. */
  readonly value: number | undefined;
  readonly placeholder?: string;
  readonly min: number;
  readonly max: number;
  /** Called at each keystroke, with null while the box holds no number. */
  onType(value: number | null): void;
  onDone?(): void;
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  onType(text: string): void;
  onDone?(): void;
}

interface MenuProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  onChoose(value: Value | undefined): void;
}

interface TypingProps {
  readonly value: string;
  onInput(event: { readonly currentTarget: HTMLInputElement }): void;
  onChange(): void;
  onBlur(): void;
}

const LONGEST_NAME = 255;

/** The open board's name, which changes at each keystroke. An empty box leaves the name as it was. */
export function NameBox({ history }: { readonly history: History<{ readonly name: string }> }): JSX.Element {
  const typing = useTyping(
    history.present.value.name,
    ({ value }) => history.revise((board) => ({ ...board, name: value.trim() || board.name })),
    () => history.closeStep(),
  );
  return <input aria-label={t('Board name')} maxLength={LONGEST_NAME} {...typing} />;
}

/** A box for a whole number. One that is out of range becomes the nearest that is not. */
export function NumberBox({ label, value, placeholder, min, max, onType, onDone }: NumberProps): JSX.Element {
  const typing = useTyping(
    String(value ?? ''),
    ({ valueAsNumber: typed }) => onType(Number.isNaN(typed) ? null : clamp(Math.round(typed), min, max)),
    onDone,
  );
  return (
    <label class="box">
      {label}
      <input type="number" {...{ min, max, placeholder }} onBeforeInput={typePlainly} {...typing} />
    </label>
  );
}

/** A box for a line of text. */
export function TextBox({ label, value, maxLength, onType, onDone }: TextProps): JSX.Element {
  const typing = useTyping(value, (box) => onType(box.value), onDone);
  return (
    <label class="box wide">
      {label}
      <input maxLength={maxLength} {...typing} />
    </label>
  );
}

/** A drop-down menu. */
export function MenuBox<Value>({ label, value, options, onChoose }: MenuProps<Value>): JSX.Element {
  return (
    <label class="box wide">
      {label}
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex]?.[0])}
      >
        {options.map(([, name], index) => (
          <option key={`${index} ${name}`} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A number box drops what the browser's own language does not write, and so would take "1,5" for 15. */
function typePlainly(event: InputEvent): void {
  const plain = plainNumeral(event.data ?? '');
  if (event.inputType !== 'insertText' || plain === event.data) return;
  // Nothing else can write at the caret of a number box.
  if (document.execCommand('insertText', false, plain)) event.preventDefault();
}

/** The props of a box that shows the text as typed until it is entered or left, and otherwise `kept`. */
function useTyping(kept: string, onType: (box: HTMLInputElement) => void, onDone?: () => void): TypingProps {
  const typed = useSignal<string | null>(null);
  const finish = (): void => {
    typed.value = null;
    onDone?.();
  };
  return {
    value: typed.value ?? kept,
    onInput({ currentTarget }) {
      typed.value = currentTarget.value;
      onType(currentTarget);
    },
    onChange: finish,
    onBlur: finish,
  };
}
