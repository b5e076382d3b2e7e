import type { JSX } from 'preact';
import { FIELD } from '../../../rules/field';
import type { Finding } from '../../../sim/shadow-bounce/analysis/findings';
import { Tool } from '../../editor/parts';
import { styleAt } from '../../editor/surface';
import type { Bench } from './bench';
import type { PegDesk } from './craft';

/** Any more would hide the board. The panel lists them all. */
const MOST_LABELS = 6;
const RULE_SPACING = 64;
const RULES = Array.from({ length: FIELD.width / RULE_SPACING }, (_, index) => index * RULE_SPACING)
  .map((place) => `M${place} 0V${FIELD.height}M0 ${place}H${FIELD.width}`)
  .join('');

/** What lies over the board: the ruling, the mirror, the selection box and the findings. */
export function Overlay({ desk: { bench, analyst } }: { readonly desk: PegDesk }): JSX.Element {
  const { isSnapping, isMirroring } = bench.setting.value;
  const [from, to] = bench.box.value ?? [];
  return (
    <>
      <svg class="ruling" viewBox={`0 0 ${FIELD.width} ${FIELD.height}`} aria-hidden="true">
        {isSnapping && <path d={RULES} opacity="0.4" />}
        {isMirroring && <path class="strong" d={`M${FIELD.width / 2} 0V${FIELD.height}`} opacity="0.5" />}
        {from && to && (
          <path class="strong" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} fill="#ffffff18" />
        )}
      </svg>
      {analyst.findings.value.slice(0, MOST_LABELS).map((finding) => (
        <div key={finding.words + finding.pegs[0]} class="finding" style={styleAt(finding.at)}>
          <FindingButton bench={bench} finding={finding} />
        </div>
      ))}
    </>
  );
}

/** A finding in words. Pressing it selects its pegs. */
export function FindingButton({
  bench,
  finding,
}: {
  readonly bench: Bench;
  readonly finding: Finding;
}): JSX.Element {
  const select = (): void => {
    bench.set({ tool: 'select' });
    bench.choose(finding.pegs);
  };
  return <Tool label={finding.words} onPress={select} />;
}
