import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { Held } from '../../../../rules/shadow-bounce/night/night-state';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import type { Family } from '../../../../rules/shadow-bounce/night/upgrades/upgrade';
import { FAMILY_COLOURS, upgradeIcon } from './icons';
import { heldName } from './words';
import './upgrade-parts.css';

/** The style that tints an element with a family's colour. */
export function familyStyle(family: Family): Record<string, string> {
  return { '--family': FAMILY_COLOURS[family] };
}

/** An upgrade's icon in a ring of its family's colour, with its stacks if it has several. */
export function Token({ id, stacks = 1 }: Pick<Held, 'id'> & Partial<Held>): JSX.Element {
  return (
    <span class="token" style={familyStyle(upgradeById(id).family)} aria-hidden="true">
      <img src={upgradeIcon(id)} alt="" draggable={false} />
      {stacks > 1 && <b>{stacks}</b>}
    </span>
  );
}

/** An item of a list: an upgrade's icon and name, and what it does. */
export function UpgradeEntry({ id, stacks, more }: Held & { readonly more?: string }): JSX.Element {
  const { family, sentence } = upgradeById(id);
  return (
    <li style={familyStyle(family)}>
      <Token id={id} />
      <div>
        <strong>{heldName({ id, stacks })}</strong> {t(sentence)} {more && <em>{more}</em>}
      </div>
    </li>
  );
}
