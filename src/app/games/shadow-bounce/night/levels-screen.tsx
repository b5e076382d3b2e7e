import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Command } from '../../../../rules/shadow-bounce/messages';
import { night } from '../../../../rules/shadow-bounce/modes/night';
import { LEVELS, levelNumbered } from '../../../../rules/shadow-bounce/night/levels';
import { HOURS } from '../../../../rules/shadow-bounce/night/night';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import type { ProgressionHost } from '../../../contracts/page-game';
import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { useScanning } from '../../../ui/use-scanning';
import { dateOf } from '../daily';
import { chosenLevel, DailyButton, isDaily } from '../daily-button';
import { CollectionScreen, metUpgrades } from './collection-screen';
import { isLevelOpen, wonTrophy } from './trophies';
import './levels.css';

const NUMBERS = LEVELS.map((_, index) => index + 1);

/** The way into a night run: its levels and their best scores, the daily, and the collection. */
export function LevelsScreen({ host }: { readonly host: ProgressionHost }): JSX.Element {
  const trophies = host.trophies();
  const bests = host.bestScores(night.id);
  const saved = host.savedRun(night.id);
  const [level, setLevel] = useState(NUMBERS.findLast((each) => isLevelOpen(each, trophies)) ?? 1);
  const isOpen = isLevelOpen(level, trophies);
  const choices: Command[] = level > 1 ? [{ type: 'choose-level', level }] : [];
  const play = (): void => host.play({ mode: night.id }, choices);
  useScanning(host.isOneSwitch);
  return (
    <Screen kind="levels" heading={t('Night run')}>
      <p class="pitch">
        {t('{hours} new boards from dusk to dawn, on one stock of shots. Pick an upgrade after each.', {
          hours: HOURS,
        })}
      </p>
      <fieldset class="levels" aria-label={t('difficulty|Level')}>
        {NUMBERS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === level}
            data-locked={!isLevelOpen(each, trophies)}
            onClick={() => setLevel(each)}
          >
            <Moon waned={(each - 1) / (LEVELS.length - 1)} />
            <strong>
              {each} {t(levelNumbered(each).name)}
            </strong>{' '}
            <small>
              {standing(isLevelOpen(each, trophies), wonTrophy(each) in trophies, bests[each - 1])}
            </small>
          </button>
        ))}
      </fieldset>
      <p class="level-note" aria-live="polite">
        {t(levelNumbered(level).sentence)}{' '}
        {!isOpen && t('Win level {level} to open it.', { level: level - 1 })}
      </p>
      <div class="actions starts" data-scanning={host.isOneSwitch}>
        {saved && (
          <Button main onPress={() => host.continueSaved(night.id)}>
            {isDaily(saved)
              ? t('Continue daily {date}', { date: dateOf(saved.seed) })
              : t('Continue level {level}', { level: chosenLevel(saved) })}
          </Button>
        )}
        {isOpen && (
          <Button main={!saved} onPress={play}>
            {saved ? t('New run at level {level}', { level }) : t('Play level {level}', { level })}
          </Button>
        )}
      </div>
      <div class="actions" data-scanning={host.isOneSwitch}>
        <DailyButton host={host} />
        <Button onPress={() => host.open(() => <CollectionScreen host={host} />)}>
          {t('Collection')} {metUpgrades(trophies).length}/{UPGRADES.length}
        </Button>
        <Button onPress={() => host.back()}>{t('Back')}</Button>
      </div>
    </Screen>
  );
}

/** The moon wanes as the levels get harder, from full at 0 to new at 1. */
function Moon({ waned }: { readonly waned: number }): JSX.Element {
  const bulge = 1 - 2 * waned;
  return (
    <svg class="moon" viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={`M0-1A1 1 0 0 0 0 1A${Math.abs(bulge)} 1 0 0 ${Number(bulge < 0)} 0-1`} />
    </svg>
  );
}

function standing(isOpen: boolean, isWon: boolean, best: number | undefined): string {
  if (!isOpen) return t('Locked');
  if (best === undefined) return isWon ? t('Won') : t('unlocked|Open');
  const record = formatNumber(best);
  return isWon ? t('Won, best {record}', { record }) : t('Best {record}', { record });
}
