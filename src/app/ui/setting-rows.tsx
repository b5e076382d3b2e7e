import type { AriaAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatPercent } from '../../i18n/intl';
import { t } from '../../i18n/translate';
import './setting-rows.css';
import './slider.css';

interface SliderProps {
  readonly label: string;
  /** A share, shown as a percentage. */
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly onChange: (value: number) => void;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

/** A setting that slides, in steps of a tenth. */
export function SliderRow({ label, value, min = 0, max = 1, onChange }: SliderProps): JSX.Element {
  const id = useId();
  const percentage = formatPercent(value);
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <div class="slider" style={{ '--filled': `${((value - min) / (max - min)) * 100}%` }}>
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          step={0.1}
          value={value}
          aria-valuetext={percentage}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{percentage}</span>
      </div>
    </div>
  );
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
