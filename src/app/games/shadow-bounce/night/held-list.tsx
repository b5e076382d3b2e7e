import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { UpgradeEntry } from './upgrade-parts';

interface Props {
  readonly upgrades: readonly Held[];
  readonly twist: string | undefined;
}

/** The upgrades in hand, and this board's twist, with what each does. */
export function HeldList({ upgrades, twist }: Props): JSX.Element {
  return (
    <>
      {twist && <p class="twist">{t("This hour's twist: {twist}", { twist })}</p>}
      {upgrades.length === 0 ? (
        <p>{t('None yet. Clear a board to pick one.')}</p>
      ) : (
        <ul class="upgrade-list">
          {upgrades.map(({ id, stacks }) => {
            const { again } = upgradeById(id);
            const more =
              again && stacks > 1 ? t('Each further stack: {effect}.', { effect: again }) : undefined;
            return <UpgradeEntry key={id} id={id} stacks={stacks} more={more} />;
          })}
        </ul>
      )}
    </>
  );
}
