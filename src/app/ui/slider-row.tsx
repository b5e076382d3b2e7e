import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatPercent } from '../../i18n/intl';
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
