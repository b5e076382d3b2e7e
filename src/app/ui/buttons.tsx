import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../i18n/translate';
import { ICONS, type IconName } from '../contracts/icons';
import type { Shortcut } from '../services/bindings';

interface ButtonProps {
  /** The main button stands out, and has the focus when its screen opens. */
  readonly main?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

interface IconButtonProps {
  /** With no picture it shows `word`. */
  readonly icon?: IconName;
  readonly word?: string;
  readonly label: string;
  /** For a button that switches something on and off. */
  readonly isOn?: boolean;
  readonly isEnabled?: boolean;
  readonly shortcut?: Shortcut;
  readonly onPress: () => void;
}

/** A button with words on it. */
export function Button({ main = false, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={main ? 'button main' : 'button'} onClick={onPress}>
      {children}
    </button>
  );
}

/** A round button with a picture. A click leaves the focus where it was, so that Space still fires. */
export function IconButton({
  icon,
  word,
  label,
  isOn,
  isEnabled = true,
  shortcut,
  onPress,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={icon ? 'icon-button' : 'icon-button worded'}
      aria-label={label}
      aria-pressed={isOn}
      disabled={!isEnabled}
      aria-keyshortcuts={shortcut?.ariaKeys || undefined}
      title={shortcut?.name ? t('{label} ({key})', { label, key: shortcut.name }) : label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      ) : (
        word
      )}
    </button>
  );
}
