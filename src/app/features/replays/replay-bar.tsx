import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Replay } from '../../../formats/replay';
import { numberFormat } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import type { ScreenStack } from '../../session/screen-stack';
import { Button, IconButton } from '../../ui/buttons';
import { InventoryIcon } from '../../ui/inventory';
import { formatTime } from './replay-facts';
import '../../ui/slider.css';

interface Props {
  readonly viewer: {
    readonly replay: Replay;
    readonly isPlaying: Signal<boolean>;
    readonly speed: Signal<number>;
    readonly position: Signal<number>;
    isScrubbing: boolean;
    toggle(): void;
    changeSpeed(): void;
    seek(tick: number): void;
  };
  readonly screens: ScreenStack;
}

/** The scrub bar has this many steps, which suits both a finger and an arrow key. */
const STEPS = 200;
/** The thumb may be let go anywhere, or lost. */
const THUMB_RELEASES = ['pointerup', 'pointercancel', 'contextmenu', 'blur'];

/** The controls under a replay. */
export function ReplayBar({ viewer, screens }: Props): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.querySelector('button')?.focus(), []);
  const length = viewer.replay.result.tick;
  const share = viewer.position.value / Math.max(1, length);
  const time = formatTime(viewer.position.value);
  const isPlaying = viewer.isPlaying.value;
  const holdThumb = (): void => {
    const listening = new AbortController();
    const letGo = (): void => {
      viewer.isScrubbing = false;
      listening.abort();
    };
    viewer.isScrubbing = true;
    for (const type of THUMB_RELEASES) addEventListener(type, letGo, { signal: listening.signal });
  };
  return (
    <div class="replay-bar" ref={bar}>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? t('Pause replay') : t('Play replay')}
        onPress={() => viewer.toggle()}
      />
      <div class="slider" style={{ '--filled': `${share * 100}%` }}>
        <input
          type="range"
          max={STEPS}
          value={Math.round(share * STEPS)}
          aria-label={t('Position')}
          aria-valuetext={t('{time} of {length}', { time, length: formatTime(length) })}
          onPointerDown={holdThumb}
          onInput={({ currentTarget }) =>
            viewer.seek(Math.round((currentTarget.valueAsNumber / STEPS) * length))
          }
        />
        <span aria-hidden="true">{time}</span>
      </div>
      <Button onPress={() => viewer.changeSpeed()}>
        <span class="unseen">{t('Speed')} </span>
        {numberFormat().format(viewer.speed.value)}×
      </Button>
      <InventoryIcon screens={screens} />
      <IconButton icon="close" label={t('Close replay')} onPress={() => screens.endPlayback()} />
    </div>
  );
}
