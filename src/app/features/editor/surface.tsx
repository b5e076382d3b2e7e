import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { FIELD, isOnField } from '../../../rules/field';
import { add, type Vector } from '../../../rules/vector';
import { TRIAL_KEY } from '../../contracts/controls';
import { arrowOf, chordOf } from '../../input/chords';
import { isTextBox } from '../../input/keys';
import { placeOnField } from '../../input/pointer';
import { goBack } from '../../input/shortcuts';
import { onField } from '../../ui/field-places';
import type { Editor } from './editor';
import { ViewGestures } from './view-gestures';
import { Pinned } from './view-widgets';

interface Props {
  readonly editor: Editor;
  holdCanvas(field: HTMLElement | null): void;
  onStep(way: 'undo' | 'redo'): void;
}

const STEPS: Readonly<Record<string, 'undo' | 'redo'>> = {
  'mod+z': 'undo',
  'mod+shift+z': 'redo',
  'mod+y': 'redo',
};
/** Where in view the cursor first appears. */
const CURSOR_START: Vector = { x: FIELD.width / 2, y: FIELD.height / 3 };

/** The editor's field. It passes pointers, keys and the clipboard to the board's tools, or to the view. */
export function Surface({ editor, holdCanvas, onStep }: Props): JSX.Element {
  const { tools, viewport } = editor.open.value;
  const view = useMemo(() => new ViewGestures(viewport), [viewport]);
  const { clipboard } = editor;
  const field = useRef<HTMLDivElement>(null);
  /** What is pressing: a pointer's id, or the keyboard's cursor. */
  const presser = useRef<number | 'cursor' | null>(null);
  const cursor = useSignal<Vector | null>(null);

  const cancel = (): boolean => {
    presser.current = null;
    return tools.cancel();
  };
  const release = (): void => {
    presser.current = null;
    tools.release();
  };

  /** The cursor, unless it has been left out of view with no drag to finish. */
  const cursorPlace = (): Vector => {
    const at = cursor.value;
    if (at && (presser.current === 'cursor' || isOnField(viewport.toView(at)))) return at;
    const { x, y } = viewport.toField(CURSOR_START);
    const { stride } = tools;
    return { x: Math.round(x / stride.x) * stride.x, y: Math.round(y / stride.y) * stride.y };
  };

  /** Arrows move a cursor. Space clicks at it; Enter starts a drag, and ends it. */
  const steerCursor = (chord: string): boolean => {
    const at = cursorPlace();
    const arrow = arrowOf(chord, tools.stride);
    if (arrow) {
      cursor.value = onField(add(at, arrow));
      viewport.reveal(cursor.value);
      if (presser.current === 'cursor') tools.drag(cursor.value);
      else tools.point?.(cursor.value);
      return true;
    }
    if (!/^(shift\+)?(enter| )$/.test(chord) || document.activeElement !== field.current) return false;
    cursor.value = at;
    if (presser.current !== 'cursor') tools.press(at, chord.startsWith('shift'));
    if (presser.current === 'cursor' || chord.endsWith(' ')) release();
    else presser.current = 'cursor';
    return true;
  };

  const obeyKey = (chord: string): boolean => {
    const step = STEPS[chord];
    if (step) onStep(step);
    else if (chord === TRIAL_KEY) editor.toggle();
    else if (chord === 'escape') cancel() || tools.key(chord) || goBack(editor.parts);
    else
      return (
        (presser.current === null && tools.key(chord)) ||
        view.key(chord, cursor.value ?? tools.subject) ||
        steerCursor(chord)
      );
    return true;
  };

  useLayoutEffect(() => {
    holdCanvas(field.current);
    field.current?.focus();
    const listening = new AbortController();
    const listen = <Type extends keyof WindowEventMap>(
      type: Type,
      use: (event: WindowEventMap[Type]) => boolean,
    ): void =>
      addEventListener(
        type,
        (event) => {
          const isOurs =
            !event.defaultPrevented && !isTextBox(event.target) && !editor.parts.screens.menu.value;
          if (isOurs && use(event)) event.preventDefault();
        },
        { signal: listening.signal },
      );
    const copy = ({ clipboardData, type }: ClipboardEvent): boolean => {
      if (getSelection()?.isCollapsed === false) return false;
      cancel();
      return clipboard.copy(tools, type === 'cut', clipboardData);
    };
    // Enter in a box hands the keys back to the field.
    const leaveBox = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Enter' && isTextBox(target) && field.current?.focus();
    addEventListener('keyup', leaveBox, { signal: listening.signal });
    listen('keydown', (event) => !event.altKey && !isForMenu(event) && obeyKey(chordOf(event)));
    listen('copy', copy);
    listen('cut', copy);
    listen('paste', ({ clipboardData }) => {
      cancel();
      void clipboard.paste(tools, clipboardData);
      return true;
    });
    return () => listening.abort();
  }, [tools]);

  const inView = (event: MouseEvent): Vector => placeOnField(field.current ?? document.body, event);
  const placeOf = (event: MouseEvent): Vector => onField(viewport.toField(inView(event)));
  const press = (event: PointerEvent): void => {
    const { pointerId, pointerType, isPrimary, button } = event;
    const wasPressing = cancel();
    const isOnBoard = event.target instanceof HTMLCanvasElement;
    if (pointerType === 'touch' || (isOnBoard && button !== 0)) view.hold(pointerId, inView(event));
    if (!isOnBoard) return;
    field.current?.setPointerCapture(pointerId);
    if (wasPressing || !isPrimary || button !== 0) return;
    // Leaving a box ends its step of the history, which must come before the press.
    field.current?.focus({ focusVisible: false });
    presser.current = pointerId;
    cursor.value = null;
    tools.press(placeOf(event), event.shiftKey);
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId === presser.current) {
      // A pinch starts from where the first finger is by then.
      if (event.pointerType === 'touch') view.hold(event.pointerId, inView(event));
      tools.drag(placeOf(event));
    } else if (!view.move(event.pointerId, inView(event))) tools.point?.(placeOf(event));
  };
  const lift = ({ pointerId, type }: PointerEvent): void => {
    view.letGo(pointerId);
    if (type === 'pointercancel') cancel();
    else if (pointerId === presser.current) release();
  };
  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    view.turnWheel(event, inView(event));
  };
  return (
    <div
      class="field"
      ref={field}
      role="application"
      aria-label={t('The board. Arrows move a cursor, Space clicks, and Enter starts and ends a drag')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the field takes keys, so Tab must be able to return to it.
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={() => tools.point?.(null)}
      onWheel={turnWheel}
      // Chromium would make a fling of a quick drag, and spend the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {tools.overlay()}
      {cursor.value && <Pinned kind="cursor" viewport={viewport} at={cursor.value} />}
    </div>
  );
}

/** A drop-down menu that has the focus keeps its plain keys. */
function isForMenu({ target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return target instanceof HTMLSelectElement && !ctrlKey && !metaKey;
}
