import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';

/** A quarter of a degree, so that one stroke crosses most of a board. */
const NUDGES_PER_PIXEL = 2.5;

/** Controls below the field of an upright phone, where a finger hides nothing. One switch needs only the button. */
export function TrackPad({ driver, preferences }: Uses<'driver' | 'preferences'>): JSX.Element {
  return (
    <div class="track-pad">
      {!preferences.settings.value.isOneSwitch && <AimSlide driver={driver} />}
      <FireButton driver={driver} />
    </div>
  );
}

/** The first finger on it turns the aim by as much as it moves. Lifting it never fires. */
function AimSlide({ driver }: Uses<'driver'>): JSX.Element {
  const finger = useRef<PointerEvent | null>(null);
  const travel = useRef(0);
  const slide = (event: TargetedPointerEvent<HTMLElement>): void => {
    const last = finger.current;
    if (event.pointerId !== last?.pointerId) return;
    const pixels = event.clientX - last.clientX;
    finger.current = event;
    travel.current += pixels;
    event.currentTarget.style.setProperty('--travel', `${travel.current}px`);
    driver.act({ type: 'nudge', steps: pixels * NUDGES_PER_PIXEL });
  };
  const takeHold = (event: TargetedPointerEvent<HTMLElement>): void => {
    finger.current ??= event;
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (pointerId === finger.current?.pointerId) finger.current = null;
  };
  return (
    <p class="aim-slide" onPointerDown={takeHold} onPointerMove={slide} onLostPointerCapture={letGo}>
      {t('Slide here to aim')}
      <small>{t('or drag on the field, and let go')}</small>
    </p>
  );
}

/** It fires as it is let go, unless the finger has slid off. Held during a flight, it hurries. */
function FireButton({ driver }: Uses<'driver'>): JSX.Element {
  const release = (isCancelled: boolean): void => driver.act({ type: 'release', isCancelled });
  const pressWithNoPointer = ({ detail }: MouseEvent): void => {
    if (detail > 0) return;
    driver.act({ type: 'press', isFinal: true });
    release(true);
  };
  return (
    <button
      type="button"
      class="button fire"
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={() => driver.act({ type: 'press', isFinal: false })}
      onPointerUp={({ currentTarget, x, y }) => release(document.elementFromPoint(x, y) !== currentTarget)}
      onPointerCancel={() => release(true)}
      onClick={pressWithNoPointer}
    >
      {t('verb|Fire')}
    </button>
  );
}
