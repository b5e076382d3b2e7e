import type { JSX } from 'preact';
import type { HudAction } from '../contracts/hud';
import { focusField } from '../input/focus';
import type { Uses } from '../session/parts';
import { Button, IconButton } from './buttons';
import { InventoryIcon } from './inventory';

/** The game's own buttons, beside the field. */
export function ActionBar({
  screens,
  driver,
  bindings,
}: Uses<'screens' | 'driver' | 'bindings'>): JSX.Element {
  return (
    <div class="toolbar hud-actions">
      {screens.hud.actions.value.map((action) => (
        <IconButton
          key={action.id}
          icon={action.icon}
          word={action.label}
          label={action.title}
          isEnabled={action.isEnabled}
          shortcut={bindings.shortcutOf(action.id)}
          onPress={() => {
            focusField();
            driver.useAction(action);
          }}
        />
      ))}
      <InventoryIcon screens={screens} shortcut={bindings.shortcutOf('inventory')} />
    </div>
  );
}

type ButtonsProps = Uses<'screens' | 'driver'> & { readonly screen: HudAction['screens'][number] };

/** Those of the game's own buttons that a screen offers. */
export function ActionButtons({ screens, driver, screen }: ButtonsProps): JSX.Element {
  const offered = screens.hud.actions.value.filter(
    (action) => action.isEnabled && action.screens.includes(screen),
  );
  return (
    <>
      {offered.map((action) => (
        <Button key={action.id} onPress={() => driver.useAction(action)}>
          {action.icon ? action.label : action.title}
        </Button>
      ))}
    </>
  );
}
