import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isTimed } from '../../formats/game-format';
import { formatNumber } from '../../i18n/intl';
import { t } from '../../i18n/translate';
import type { Intermission } from '../contracts/hud';
import { progressionOf } from '../contracts/page-game';
import type { Uses } from '../session/parts';
import { LOCK_MILLISECONDS } from '../session/press-guard';
import { asSentences, joinSentences, verdict } from '../text/words';
import { Button } from './buttons';
import { Figure } from './figure';
import { ActionButtons } from './hud-actions';
import { LeaveButton } from './leave-button';
import { ProgressionButton } from './progression-button';
import { RuleList } from './rule-list';
import { Screen } from './screen';
import { useScanning } from './use-scanning';

const LOCK_STYLE = { '--lock-time': `${LOCK_MILLISECONDS}ms` };

interface Props
  extends Uses<
    'screens' | 'driver' | 'runs' | 'saver' | 'features' | 'notices' | 'progress' | 'preferences' | 'tasks'
  > {
  readonly intermission: Intermission;
}

/** The splash, summary, won and lost screens. */
export function IntermissionScreen({ intermission, ...parts }: Props): JSX.Element {
  const { screens, driver, runs, saver } = parts;
  const { kind, heading, figures, onward, details, resultLines } = intermission;
  const ending = saver.ending.value;
  const message = joinSentences(
    intermission.message,
    ending?.counts && intermission.recordNote,
    ...(ending?.progression?.notes ?? []).map((note) => t(note)),
  );
  const legend = intermission.legend ?? ending?.progression?.legend;
  const isOver = onward === undefined;
  const [opensLocked] = useState(driver.guard.isLocked);
  const actions = opensLocked ? 'actions locked' : 'actions';
  const badges = [...(screens.hud.isRanked.value ? [] : [t('Unranked')]), ...(isOver ? honours(parts) : [])];
  const setup = screens.editor.value ? undefined : screens.recording?.setup;
  const progression = progressionOf(screens.game, setup?.mode);
  const sequel = ending?.progression?.sequel;
  const summary = joinSentences(
    asSentences(heading),
    message,
    ...(isOver ? (legend ?? []).map(({ text }) => t(text)) : []),
    ...figures.map(({ label, value, decimals }) =>
      t('{label}: {value}.', { label, value: formatNumber(value, decimals) }),
    ),
    ...badges,
  );
  useLayoutEffect(() => parts.notices.announce(summary), [summary]);
  const isScanning = isOver && parts.preferences.settings.value.isOneSwitch;
  useScanning(isScanning);
  return (
    <Screen kind={kind} heading={heading}>
      <p>{message}</p>
      {legend && <RuleList lines={legend} />}
      {figures.length > 0 && (
        <div class="figures">
          {figures.map((readout) => (
            <Figure key={readout.label} readout={readout} fromZero />
          ))}
        </div>
      )}
      {details?.draw()}
      {badges.length > 0 && (
        <div class="actions">
          {badges.map((badge) => (
            <span key={badge} class="badge large">
              {badge}
            </span>
          ))}
        </div>
      )}
      <div class={actions} style={LOCK_STYLE}>
        <span data-scanning={isScanning}>
          {sequel && (
            <Button main onPress={() => runs.goOnTo(sequel)}>
              {sequel.label ? t(sequel.label) : t('Next board')}
            </Button>
          )}
          <Button main={!sequel} onPress={() => (isOver ? runs.restart() : driver.proceed())}>
            {onward ?? intermission.retry ?? t('Play again')}
          </Button>
          {resultLines && (
            <Button onPress={() => parts.features.copyResult(resultLines)}>{t('Copy result')}</Button>
          )}
        </span>
        {isOver && <Button onPress={() => parts.features.shareRun()}>{t('Replay and share')}</Button>}
      </div>
      {isOver && (
        <div class={`${actions} quiet`} style={LOCK_STYLE}>
          <ActionButtons {...parts} screen={kind} />
          {ending?.hasRecords && <Button onPress={() => screens.open('scores')}>{t('Records')}</Button>}
          {progression && <ProgressionButton {...parts} progression={progression} />}
          <span data-scanning={isScanning}>
            <LeaveButton {...parts} />
          </span>
        </div>
      )}
    </Screen>
  );
}

/** Whether a finished run set a record, and how it did against its challenge. */
function honours({ screens, saver }: Uses<'screens' | 'saver'>): string[] {
  const { game, recording } = screens;
  if (!recording) return [];
  const timed = isTimed(game.format, recording.setup.mode);
  return [
    ...(saver.ending.value?.progression?.honours ?? []).map((honour) => t(honour)),
    ...(saver.ending.value?.isNewBest ? [timed ? t('A new best time') : t('A new best score')] : []),
    ...(saver.rival.value ? [verdict(recording.result(), saver.rival.value.result, timed)] : []),
  ];
}
