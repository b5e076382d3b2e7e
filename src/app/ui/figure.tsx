import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/intl';
import type { Readout } from '../contracts/hud';
import { useCountUp } from './use-count-up';

interface Props {
  readonly readout: Readout;
  /** Whether a figure that counts up starts from nothing when it appears. */
  readonly fromZero?: boolean;
}

const MOST_PIPS = 25;
/** A score that is longer than this shrinks, so as to take no more room. */
const ROOMY_CHARACTERS = '999,999'.length;

/** A labelled number, on the HUD or a screen. */
export function Figure({ readout, fromZero = false }: Props): JSX.Element {
  const { id, label, value, countsUp, decimals, suffix, note, pip } = readout;
  const pips = Array.from({ length: Math.min(value, MOST_PIPS) }, (_, index) => index);
  return (
    <div class="figure" data-id={id}>
      <span class="figure-label">{label}</span>
      <span class="figure-value">
        {countsUp ? <Counter value={value} first={fromZero ? 0 : value} /> : formatNumber(value, decimals)}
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

/** It takes the room of its final number at once, so that counting lays out nothing but its own digits. */
function Counter({ value, first }: { readonly value: number; readonly first: number }): JSX.Element {
  const final = formatNumber(value);
  const fontSize = `${Math.min(1, ROOMY_CHARACTERS / final.length)}em`;
  return (
    <span class="counter" data-final={final} style={{ fontSize }}>
      <span>{formatNumber(useCountUp(value, first))}</span>
    </span>
  );
}
