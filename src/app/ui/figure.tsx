import type { JSX } from 'preact';
import type { Readout } from '../game';

const MOST_PIPS = 25;

/** A labelled number, on the HUD or a screen. */
export function Figure({ readout }: { readonly readout: Readout }): JSX.Element {
  const { label, value, suffix, note, pip } = readout;
  const pips = Array.from({ length: Math.min(value, MOST_PIPS) }, (_, index) => index);
  return (
    <div class="figure" data-label={label}>
      <span class="figure-label">{label}</span>
      <span class="figure-value">
        {value.toLocaleString('en')}
        {suffix && <small>{suffix}</small>}
      </span>
      {note !== undefined && <span class="figure-note">{note}</span>}
      {pip && (
        <span class="pips">
          {pips.map((index) => (
            <img key={index} src={pip} alt="" />
          ))}
        </span>
      )}
    </div>
  );
}
