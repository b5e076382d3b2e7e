import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import { FIELD } from '../../../../rules/field';
import { type BoardPeg, pegShape } from '../../../../rules/shadow-bounce/board';
import { cornersOf } from '../../../../rules/shapes';
import { distance, type Vector } from '../../../../rules/vector';
import type { Finding } from '../../../../sim/shadow-bounce/analysis/findings';
import { Pinned, Ruling } from '../../../features/editor/view-widgets';
import { Tool } from '../../../features/editor/widgets';
import { chosenPegs } from './edits';
import { strikeHandle } from './gestures';
import type { PegTools } from './peg-tools';
import { SNAP } from './tool-setting';

interface Props {
  readonly editor: PegTools;
}

/** Any more would hide the board. The panel lists them all. */
const MOST_LABELS = 6;
const RULES = rules(4 * SNAP);
const FINE_RULES = rules(SNAP);
/** From this zoom on, every line that places snap to is drawn. */
const FINE_RULES_ZOOM = 2;
const OUTLINE_MARGIN = { chosen: 3, flagged: 7 };

/** What lies over the board: the ruling, the mirror, courses, outlines, the selection box, handles and findings. */
export function Overlay({ editor }: Props): JSX.Element {
  const { viewport } = editor.document;
  const { isSnapping, isMirroring } = editor.setting.value;
  const layout = editor.layout.value;
  const findings = editor.analysis.findings.value;
  const [from, to] = editor.box.value ?? [];
  const outlines = (chosen: readonly number[], margin: number): string =>
    chosenPegs({ ...layout, chosen })
      .map((peg) => outlinePath(peg, margin))
      .join('');
  const chosenOutlines = outlines(layout.chosen, OUTLINE_MARGIN.chosen);
  return (
    <>
      <Ruling viewport={viewport}>
        {isSnapping && <path d={RULES} opacity="0.4" />}
        {isSnapping && viewport.zoom.value >= FINE_RULES_ZOOM && <path d={FINE_RULES} opacity="0.3" />}
        {isMirroring && <path class="strong" d={`M${FIELD.width / 2} 0V${FIELD.height}`} opacity="0.5" />}
        <path d={layout.pegs.map(coursePath).join('')} stroke="#9fe8ff" opacity="0.5" />
        <path
          class="flagged"
          d={outlines(
            findings.flatMap(({ pegs }) => pegs),
            OUTLINE_MARGIN.flagged,
          )}
        />
        <path class="chosen-rim" d={chosenOutlines} />
        <path class="chosen" d={chosenOutlines} />
        {from && to && (
          <path class="strong" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} fill="#ffffff18" />
        )}
        {editor.isSelecting && <Handles editor={editor} />}
      </Ruling>
      {findings.slice(0, MOST_LABELS).map((finding, index) => (
        <Pinned key={`${index} ${finding.pegs[0]}`} kind="finding" viewport={viewport} at={finding.at}>
          <FindingButton editor={editor} finding={finding} />
        </Pinned>
      ))}
    </>
  );
}

/** A finding in words. Pressing it selects its pegs. */
export function FindingButton({ editor, finding }: Props & { readonly finding: Finding }): JSX.Element {
  const select = (): void => {
    editor.choose(finding.pegs);
    editor.document.viewport.reveal(finding.at);
  };
  return <Tool label={t(finding.words)} onPress={select} />;
}

/** What can be dragged beside pegs: anchors, and the side from which a prism is struck. Each is the cap of a line of no length. */
function Handles({ editor }: Props): JSX.Element {
  const prism = editor.prism.value;
  const strike = prism && strikeHandle(prism, editor.setting.value.strikeDegrees);
  const dots = [...editor.layout.value.pegs.map(({ hang }) => hang), strike]
    .map((at) => (at ? `M${at.x} ${at.y}h0` : ''))
    .join('');
  return (
    <>
      {prism && strike && <path class="strong" d={`M${strike.x} ${strike.y}L${prism.x} ${prism.y}`} />}
      <path class="handle-rim" d={dots} />
      <path class="handle" d={dots} />
    </>
  );
}

function rules(spacing: number): string {
  return Array.from({ length: FIELD.width / spacing }, (_, index) => index * spacing)
    .map((place) => `M${place} 0V${FIELD.height}M0 ${place}H${FIELD.width}`)
    .join('');
}

/** The line or the circle that a peg follows, as path data. */
function coursePath(peg: BoardPeg): string {
  const { x, y, slide, orbit } = peg;
  if (slide) return `M${x - slide.x} ${y - slide.y}l${2 * slide.x} ${2 * slide.y}`;
  return orbit ? circlePath(orbit, Math.round(distance(peg, orbit))) : '';
}

/** A line round a peg, as path data. A brick's has no margin at its ends, where it may meet the next. */
function outlinePath(peg: BoardPeg, margin: number): string {
  const shape = pegShape(peg);
  if (shape.kind === 'circle') return circlePath(peg, shape.radius + margin);
  const corners = cornersOf({ ...shape, height: shape.height + 2 * margin });
  return `M${corners.map(({ x, y }) => `${peg.x + x} ${peg.y + y}`).join('L')}Z`;
}

function circlePath({ x, y }: Vector, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
}
