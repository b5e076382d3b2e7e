import type { JSX } from 'preact';
import type { Shortcut } from '../services/bindings';
import type { Uses } from '../session/parts';
import { IconButton } from './buttons';
import { MenuScreen } from './menu-screen';

/** What the player holds, in a run or a replay. */
export function InventoryScreen({ screens }: Uses<'screens'>): JSX.Element {
  const inventory = screens.hud.inventory.value;
  return (
    <MenuScreen screens={screens} kind="inventory" heading={inventory?.label ?? ''}>
      {inventory?.view.draw()}
    </MenuScreen>
  );
}

/** A round button that opens it, if there is one. */
export function InventoryIcon({
  screens,
  shortcut,
}: Uses<'screens'> & { readonly shortcut?: Shortcut }): JSX.Element | null {
  const label = screens.hud.inventory.value?.label;
  return label ? (
    <IconButton
      icon="inventory"
      label={label}
      shortcut={shortcut}
      onPress={() => screens.open('inventory')}
    />
  ) : null;
}
