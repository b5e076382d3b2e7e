import type { JSX } from 'preact';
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
      {twist && <p class="twist">This hour's twist: {twist}</p>}
      {upgrades.length === 0 ? (
        <p>None yet. Clear a board to pick one.</p>
      ) : (
        <ul class="upgrade-list">
          {upgrades.map(({ id, stacks }) => (
            <UpgradeEntry
              key={id}
              id={id}
              stacks={stacks}
              more={stacks > 1 ? `Each further stack: ${upgradeById(id).again}.` : undefined}
            />
          ))}
        </ul>
      )}
    </>
  );
}
