import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../rules/vector';
import { isTextBox } from '../input/keyboard';

interface ToolProps {
  readonly label: string;
  /** The key that does the same. */
  readonly hint?: string;
  readonly isOn?: boolean;
  readonly isEnabled?: boolean;
  readonly onPress: () => void;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A row of the editor's panel. */
export function Group({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** A small button. A click gives it no focus, so that keys go on working on the field. */
export function Tool({ label, hint, isOn, isEnabled = true, onPress, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      aria-pressed={isOn}
      title={hint ? `${label} (${hint})` : label}
      disabled={!isEnabled}
      onMouseDown={keepFocusOnField}
      onClick={onPress}
    >
      {children ?? label}
    </button>
  );
}

/** A box for a whole number. One that is out of range becomes the nearest that is not. */
export function NumberBox({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  const change = (input: HTMLInputElement): void => {
    const chosen = Number.isNaN(input.valueAsNumber)
      ? value
      : clamp(Math.round(input.valueAsNumber), min, max);
    input.value = String(chosen);
    onChange(chosen);
  };
  return (
    <label class="number">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={value}
        onChange={({ currentTarget }) => change(currentTarget)}
      />
    </label>
  );
}

function keepFocusOnField(event: MouseEvent): void {
  event.preventDefault();
  // Leaving a box commits what was typed in it, which must come before the click.
  if (isTextBox(document.activeElement))
    document
      .querySelector<HTMLElement>('.editor .field')
      ?.focus({ focusVisible: false, preventScroll: true });
}
