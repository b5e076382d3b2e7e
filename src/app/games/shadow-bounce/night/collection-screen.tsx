import type { JSX } from 'preact';
import type { Trophies } from '../../../../formats/saves';
import { t } from '../../../../i18n/translate';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { FAMILIES, FAMILY_NAMES, type Upgrade } from '../../../../rules/shadow-bounce/night/upgrades/upgrade';
import type { ProgressionHost } from '../../../contracts/page-game';
import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { metTrophy } from './trophies';
import { familyStyle, UpgradeEntry } from './upgrade-parts';
import './collection.css';

/** The upgrades that a player has been offered. */
export function metUpgrades(trophies: Trophies): Upgrade[] {
  return UPGRADES.filter(({ id }) => metTrophy(id) in trophies);
}

/** Every upgrade, by family. Those that have not been met are blank. */
export function CollectionScreen({ host }: { readonly host: ProgressionHost }): JSX.Element {
  const met = metUpgrades(host.trophies());
  return (
    <Screen kind="collection" heading={t('Collection')}>
      <div class="actions">
        <span class="badge large">
          {t('{met} of {total} met', { met: met.length, total: UPGRADES.length })}
        </span>
        <Button main onPress={() => host.back()}>
          {t('Back')}
        </Button>
      </div>
      {FAMILIES.map((family) => {
        const all = UPGRADES.filter((upgrade) => upgrade.family === family);
        const known = all.filter((upgrade) => met.includes(upgrade));
        const hidden = all.filter((upgrade) => !met.includes(upgrade));
        return (
          <section key={family} style={familyStyle(family)}>
            <h2>
              {t(FAMILY_NAMES[family])}{' '}
              <small>{t('{count} of {total}', { count: known.length, total: all.length })}</small>
            </h2>
            <ul class="upgrade-list">
              {known.map(({ id, again, mostStacks }) => (
                <UpgradeEntry
                  key={id}
                  id={id}
                  stacks={1}
                  more={again && t('Another, up to ×{most}: {effect}.', { most: mostStacks, effect: again })}
                />
              ))}
              {hidden.length > 0 && (
                <li class="unmet">
                  <span class="unseen">{t('{upgrades} not met yet', { upgrades: hidden.length })}</span>
                  {hidden.map(({ id }) => (
                    <span key={id} class="token" aria-hidden="true">
                      ?
                    </span>
                  ))}
                </li>
              )}
            </ul>
          </section>
        );
      })}
    </Screen>
  );
}
