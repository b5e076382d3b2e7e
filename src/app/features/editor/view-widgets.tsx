import type { ComponentChildren, JSX } from 'preact';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { FIELD, isOnField } from '../../../rules/field';
import { type Vector, ZERO } from '../../../rules/vector';
import { styleAt } from '../../ui/field-places';
import { MOST_ZOOM, type Viewport } from './viewport';
import { ArrowTools, Tool } from './widgets';

interface Props {
  readonly viewport: Viewport;
  readonly children?: ComponentChildren;
}

const PAN_LABELS = {
  left: msg('Pan left'),
  up: msg('Pan up'),
  down: msg('Pan down'),
  right: msg('Pan right'),
};

/** Buttons that zoom, on `subject` if there is one, and once zoomed in, that pan. */
export function ZoomTools({ viewport, subject }: Props & { readonly subject?: Vector | null }): JSX.Element {
  const zoom = viewport.zoom.value;
  return (
    <>
      <span class="row">
        <Tool
          label={t('Zoom out')}
          chord="-"
          isEnabled={zoom > 1}
          onPress={() => viewport.step('out', subject)}
        >
          <b class="sign">−</b>
        </Tool>
        <Tool
          label={t('Zoom in')}
          chord="+"
          isEnabled={zoom < MOST_ZOOM}
          onPress={() => viewport.step('in', subject)}
        >
          <b class="sign">+</b>
        </Tool>
      </span>
      {zoom > 1 && (
        <span class="row">
          <Tool label={t('Whole board')} chord="home" onPress={() => viewport.reset()} />
          <ArrowTools labels={PAN_LABELS} onPress={(heading) => viewport.pan(heading)} />
        </span>
      )}
    </>
  );
}

/** Lines over the board, in the field's pixels at any zoom. */
export function Ruling({ viewport, children }: Props): JSX.Element {
  const { x, y } = viewport.toField(ZERO);
  const zoom = viewport.zoom.value;
  return (
    <svg class="ruling" viewBox={`${x} ${y} ${FIELD.width / zoom} ${FIELD.height / zoom}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Something at a place on the field, while that is in view. */
export function Pinned({
  viewport,
  at,
  kind,
  children,
}: Props & { at: Vector; kind: string }): JSX.Element | null {
  const shown = viewport.toView(at);
  return isOnField({ x: Math.round(shown.x), y: Math.round(shown.y) }) ? (
    <div class={kind} style={styleAt(shown)}>
      {children}
    </div>
  ) : null;
}
