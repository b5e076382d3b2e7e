import type { JSX } from 'preact';
import { formatNumber } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import type { ThrowCommand } from '../../../rules/run-state';
import { PinBar } from './pin-bar';
import { ScrubView } from './scrub-view';
import type { TabProps } from './widgets';
import { LabButton } from './widgets';

/** The pinned shot's list of what it takes, a ball to throw, and the last turn tick by tick. */
export function ShotTab({ lab, subject, isShown }: TabProps): JSX.Element | null {
  if (!isShown) return null;
  const { pinned, scrubber, parts } = lab;
  const { firstThrow, hasTurns, words } = subject.inspection;
  const record = scrubber.record.value;
  if (record) return <ScrubView scrubber={scrubber} record={record} words={words} />;
  const taken = pinned.trace.value?.taken ?? [];
  const isLive = parts.screens.isInPlay.value || parts.screens.isOnTitle.value;
  const hasPlayed = subject.recording !== null && parts.screens.hud.hasBegun.value;
  const place = (shot: ThrowCommand): Promise<void> =>
    lab.inRun(async (each) => {
      await pinned.take(each);
      pinned.place(shot);
    });
  return (
    <>
      <PinBar lab={lab} subject={subject} />
      <div class="lab-bar">
        <LabButton
          label={hasTurns ? t('Scrub the last turn') : t('Scrub the last 10 s')}
          isEnabled={hasPlayed}
          onPress={() => lab.inRun((each) => scrubber.open(each))}
        />
        {firstThrow && (
          <LabButton label={t('Place a ball')} isEnabled={isLive} onPress={() => place(firstThrow)} />
        )}
      </div>
      {pinned.thrown.value && (
        <p>{t("Drag the ball to place it. Drag the arrow's tip, and let go to throw.")}</p>
      )}
      {!pinned.pin.value && (
        <p>
          {t(
            'Pin a shot to see its whole path. It is drawn again as you move any slider. K pins, and G fires it again.',
          )}
        </p>
      )}
      {taken.length > 0 && (
        <ol class="taken" aria-label={t('Taken by the pinned shot')}>
          {taken.map(({ name, seconds }) => (
            <li key={t(name)}>
              <span>{t(name)}</span> {t('{seconds} s', { seconds: formatNumber(seconds, 2) })}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
