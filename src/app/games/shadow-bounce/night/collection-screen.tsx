import type { JSX } from 'preact';
import type { Trophies } from '../../../../formats/saves';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { FAMILIES, type Upgrade } from '../../../../rules/shadow-bounce/night/upgrades/upgrade';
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
    <Screen kind="collection" heading="Collection">
      <div class="actions">
        <span class="badge large">
          {met.length} of {UPGRADES.length} met
        </span>
        <Button main onPress={() => host.back()}>
          Back
        </Button>
      </div>
      {FAMILIES.map((family) => {
        const all = UPGRADES.filter((upgrade) => upgrade.family === family);
        const known = all.filter((upgrade) => met.includes(upgrade));
        const hidden = all.filter((upgrade) => !met.includes(upgrade));
        return (
          <section key={family} style={familyStyle(family)}>
            <h2>
              {family}{' '}
              <small>
                {known.length} of {all.length}
              </small>
            </h2>
            <ul class="upgrade-list">
              {known.map(({ id, again, mostStacks }) => (
                <UpgradeEntry
                  key={id}
                  id={id}
                  stacks={1}
                  more={again && `Another, up to ×${mostStacks}: ${again}.`}
                />
              ))}
              {hidden.length > 0 && (
                <li class="unmet">
                  <span class="unseen">{hidden.length} not met yet</span>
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
