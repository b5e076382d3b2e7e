import type { JSX } from 'preact';
import { formatNumber } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import type { Trace } from '../../../sim/trace';
import { LAB_KEYS } from '../../contracts/controls';
import { PATH_COLOURS } from './overlay';
import type { TabProps } from './widgets';
import { LabButton } from './widgets';

/** The buttons that pin a shot and fire it again, and what it comes to now and before the latest change. */
export function PinBar({ lab, subject }: Omit<TabProps, 'isShown'>): JSX.Element {
  const { pinned, parts } = lab;
  const trace = pinned.trace.value;
  const ghost = pinned.ghost.value;
  const dropped = pinned.dropped.value;
  const { hasTurns, words } = subject.inspection;
  const canPin = !parts.screens.playback.value || lab.scrubber.record.value !== null;
  const pin = (prefersLast: boolean) => () => lab.inRun((each) => pinned.take(each, prefersLast));
  const outcomeOf = ({ taken, seconds }: Trace): string =>
    t(words.outcome(taken.length, formatNumber(seconds, 1)));
  const hasFired = subject.recording !== null && parts.screens.hud.hasBegun.value;
  return (
    <div class="pin-bar">
      <div class="lab-bar">
        {trace ? (
          <>
            <LabButton
              label={t('Fire again')}
              hint={LAB_KEYS.fireAgain.toUpperCase()}
              onPress={() => lab.fireAgain()}
            />
            <LabButton label={t('Unpin')} onPress={() => pinned.clear()} />
          </>
        ) : (
          <>
            <LabButton
              label={hasTurns ? t('Pin the aim') : t('Pin this moment')}
              hint={LAB_KEYS.pin.toUpperCase()}
              isEnabled={canPin}
              onPress={pin(false)}
            />
            <LabButton label={t('Pin the last shot')} isEnabled={canPin && hasFired} onPress={pin(true)} />
          </>
        )}
      </div>
      {dropped && (
        <div class="lab-bar">
          <LabButton
            label={dropped.state.ranked ? t('Back to the ranked run') : t('Back to the later turns')}
            onPress={() => lab.inRun(() => pinned.restore())}
          />
        </div>
      )}
      <output>
        {trace && (
          <span style={{ color: PATH_COLOURS.now }}>
            ━ {t('Now {outcome}', { outcome: outcomeOf(trace) })}
          </span>
        )}
        {ghost && (
          <span style={{ color: PATH_COLOURS.before }}>
            ┅ {t('Before {outcome}', { outcome: outcomeOf(ghost) })}
          </span>
        )}
      </output>
    </div>
  );
}
