import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { FIELD } from '../../../rules/field';
import type { ThrowCommand } from '../../../rules/run-state';
import type { Vector } from '../../../rules/vector';
import { add, addScaled, scale, subtract } from '../../../rules/vector';
import { arrowOf, chordOf } from '../../input/chords';
import { MAIN_KEYS } from '../../input/keys';
import { placeOnField } from '../../input/pointer';
import { onField, styleAt } from '../../ui/field-places';
import type { LabSession } from './session';

interface HandleProps {
  readonly label: string;
  readonly kind: 'ball' | 'tip';
  readonly at: Vector;
  readonly field: Element;
  onMove(to: Vector): void;
  /** Called at the end of a drag, and for Enter. */
  onRelease(isDrag: boolean): void;
}

/** The arrow is as long as the ball goes in this many ticks. */
const ARROW_TICKS = 24;
const KEY_STRIDE: Vector = { x: 4, y: 4 };

/** Handles over the field for the ball that is being placed: one moves it, and the other sets its velocity and throws. */
export function ThrowHandles({
  lab,
  holder,
}: {
  readonly lab: LabSession;
  readonly holder: Element;
}): JSX.Element | null {
  const { canvas, screens } = lab.parts;
  const shot = screens.isInPlay.value ? lab.pinned.thrown.value : null;
  useLayoutEffect(() => {
    if (shot && holder.parentElement !== canvas.parentElement) canvas.parentElement?.append(holder);
  });
  if (!shot) return null;
  const { at, velocity } = shot;
  const tip = onField(addScaled(at, velocity, ARROW_TICKS));
  const place = (changes: Partial<ThrowCommand>): void => lab.pinned.place({ ...shot, ...changes });
  const aim = (to: Vector): void => place({ velocity: scale(subtract(to, at), 1 / ARROW_TICKS) });
  return (
    <>
      <svg viewBox={`0 0 ${FIELD.width} ${FIELD.height}`} aria-hidden="true">
        <path d={`M${at.x} ${at.y}L${tip.x} ${tip.y}`} />
      </svg>
      <Handle
        label={t("The ball's place. Arrows move it, and Enter throws")}
        kind="ball"
        at={at}
        field={canvas}
        onMove={(to) => place({ at: to })}
        onRelease={(isDrag) => isDrag || lab.fireAgain()}
      />
      <Handle
        label={t("The ball's velocity. Arrows move it, and Enter throws")}
        kind="tip"
        at={tip}
        field={canvas}
        onMove={aim}
        onRelease={() => lab.fireAgain()}
      />
    </>
  );
}

function Handle({ label, kind, at, field, onMove, onRelease }: HandleProps): JSX.Element {
  const dragger = useRef<number | null>(null);
  const move = (to: Vector): void => onMove(onField({ x: Math.round(to.x), y: Math.round(to.y) }));
  const press = (event: PointerEvent & { currentTarget: Element }): void => {
    if (dragger.current !== null || event.button !== 0) return;
    dragger.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const release = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId !== dragger.current) return;
    dragger.current = null;
    if (type === 'pointerup') onRelease(true);
  };
  const obeyKey = (event: KeyboardEvent): void => {
    const arrow = arrowOf(chordOf(event), KEY_STRIDE);
    if (arrow) move(add(at, arrow));
    else if (!MAIN_KEYS.includes(event.code)) return;
    else if (!event.repeat) onRelease(false);
    event.preventDefault();
  };
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      style={styleAt(at)}
      onPointerDown={press}
      onPointerMove={(event) => event.pointerId === dragger.current && move(placeOnField(field, event))}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={obeyKey}
    />
  );
}
