import type { JSX } from 'preact';
import { Figure } from './figure';
import type { ShellProps } from './screen';

/** The run's figures, in two groups that the layout puts beside or above the field. */
export function Hud({ shell }: ShellProps): JSX.Element {
  const figures = shell.readouts.value.map((readout) => <Figure key={readout.label} readout={readout} />);
  const half = Math.ceil(figures.length / 2);
  return (
    <>
      <div class="hud hud-first">{figures.slice(0, half)}</div>
      <div class="hud hud-second">
        {figures.slice(half)}
        {!shell.isRanked.value && <span class="badge">Unranked</span>}
      </div>
    </>
  );
}
