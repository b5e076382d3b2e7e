import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Binding, Key } from '../../formats/bindings';
import { t } from '../../i18n/translate';
import { CONTROLS, type Control } from '../contracts/controls';
import { MAIN_KEYS } from '../input/keys';
import { awaitButton, awaitKey } from '../input/next-press';
import { isSameKey } from '../services/bindings';
import type { Uses } from '../session/parts';
import { Button } from './buttons';
import { Screen } from './screen';

/** A place for one of a control's keys, or for its button. */
export interface Slot {
  readonly control: Control;
  readonly list: keyof Binding;
  readonly index: number;
}

interface Props extends Uses<'screens' | 'bindings'> {
  readonly slot: Slot;
  onChanged(): void;
}

/** Waits for the key or the button that is to fill a slot. */
export function BindingPrompt({ screens, bindings, slot, onChanged }: Props): JSX.Element {
  const { control, list, index } = slot;
  const prompt = useRef<HTMLDivElement>(null);
  const [wasReserved, setWasReserved] = useState(false);
  const change = (changes: Partial<Binding>): void => {
    bindings.change(control, changes);
    screens.back();
    onChanged();
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    prompt.current?.focus();
    if (list === 'buttons') awaitButton(signal, (button) => change({ buttons: [button] }));
    else
      awaitKey(
        signal,
        (key) => change({ keys: withKey(bindings.of(control).keys, index, key) }),
        () => setWasReserved(true),
      );
    return () => listening.abort();
  }, []);
  // While a button is awaited, a player with no pad and one key must still have a way out.
  const cancelByKey = (event: KeyboardEvent): void => {
    if (event.repeat || !MAIN_KEYS.includes(event.code)) return;
    event.preventDefault();
    screens.back();
  };
  const bound = bindings.of(control)[list];
  const { label, isNeeded } = CONTROLS[control];
  const canRemove = index < bound.length && (bound.length > 1 || !isNeeded);
  const words =
    list === 'keys' ? t('Press a key. Escape cancels.') : t('Press a button on the gamepad. B cancels.');
  return (
    <Screen kind="binding" heading={t(label)}>
      {/* The role makes a screen reader pass keys on. */}
      <div
        class="binding-prompt"
        role="application"
        aria-label={words}
        tabIndex={-1}
        ref={prompt}
        onKeyDown={cancelByKey}
      >
        {words}
      </div>
      {wasReserved && <p role="alert">{t('The browser or the system needs that key. Press another.')}</p>}
      <div class="actions">
        <Button main onPress={() => screens.back()}>
          {t('Cancel')}
        </Button>
        {canRemove && (
          <Button onPress={() => change({ [list]: bound.toSpliced(index, 1) })}>{t('Remove')}</Button>
        )}
      </div>
    </Screen>
  );
}

/** Keys with one more, in the place of any at its index. If they have it already, they stay as they are. */
function withKey(keys: readonly Key[], index: number, key: Key): readonly Key[] {
  return keys.some((other) => isSameKey(other, key)) ? keys : keys.toSpliced(index, 1, key);
}
