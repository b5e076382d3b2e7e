import type { JSX } from 'preact';
import { isTimed } from '../../formats/game-format';
import { t } from '../../i18n/translate';
import type { Uses } from '../session/parts';
import { markToBeat } from '../text/words';
import { Figure } from './figure';

/** The run's figures, in two groups that the layout puts beside or above the field. */
export function Hud({ screens, saver }: Uses<'screens' | 'saver'>): JSX.Element {
  const figures = screens.hud.readouts.value.map((readout) => (
    <Figure key={readout.label} readout={readout} />
  ));
  const rival = screens.recording && saver.rival.value;
  const half = Math.ceil(figures.length / 2);
  return (
    <>
      <div class="hud hud-first">
        {figures.slice(0, half)}
        {rival && (
          <span class="badge">
            {t('To beat {mark}', {
              mark: markToBeat(rival.result, isTimed(screens.game.format, rival.mode)),
            })}
          </span>
        )}
      </div>
      <div class="hud hud-second">
        {figures.slice(half)}
        {!screens.hud.isRanked.value && <span class="badge">{t('Unranked')}</span>}
      </div>
    </>
  );
}
