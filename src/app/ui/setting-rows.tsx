import type { AriaAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../i18n/translate';
import './setting-rows.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

/** A setting that is one of a few. */
export function ChoiceRow<Value>({ label, ...choices }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <span id={id}>{label}</span>
      <Choices {...choices} aria-labelledby={id} />
    </div>
  );
}

/** A few buttons, of which one is chosen. */
export function Choices<Value>({
  value,
  options,
  onChange,
  ...naming
}: Omit<ChoiceProps<Value>, 'label'> & Pick<AriaAttributes, 'aria-label' | 'aria-labelledby'>): JSX.Element {
  return (
    <fieldset class="choices" {...naming}>
      {options.map(([option, name]) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** A setting that is off or on. */
export function SwitchRow(props: Omit<ChoiceProps<boolean>, 'options'>): JSX.Element {
  const options = [
    [false, t('Off')],
    [true, t('On')],
  ] as const;
  return <ChoiceRow {...props} options={options} />;
}
