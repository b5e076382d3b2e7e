import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SENSITIVITY_RANGE } from '../../formats/saves';
import { formatList } from '../../i18n/intl';
import { msg } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { CONTROL_IDS, CONTROLS, type Control } from '../contracts/controls';
import type { PageGame } from '../contracts/page-game';
import { clashesOf, gamesWith } from '../input/clashes';
import type { Uses } from '../session/parts';
import { BindingPrompt, type Slot } from './binding-prompt';
import { Button } from './buttons';
import { Screen } from './screen';
import { SwitchRow } from './setting-rows';
import { SliderRow } from './slider-row';
import { useScanning } from './use-scanning';
import './controls.css';

interface Props extends Uses<'screens' | 'bindings' | 'preferences' | 'notices'> {
  readonly allGames: readonly PageGame[];
}

const PLACES = [
  { list: 'keys', index: 0 },
  { list: 'keys', index: 1 },
  { list: 'buttons', index: 0 },
] as const;
const TOPIC = 'bindings';
const UNDO_SECONDS = 8;

/** Every control with its keys, its button and its clashes, and the mouse's settings. One switch reaches Fire and Back. */
export function ControlsScreen(props: Props): JSX.Element {
  const { screens, preferences, allGames } = props;
  const { isOneSwitch } = preferences.settings.value;
  const controls = CONTROL_IDS.filter((control) => gamesWith(control, allGames).length > 0);
  const list = useRef<HTMLDivElement>(null);
  useScanning(isOneSwitch);
  // Back is far below, out of sight.
  useLayoutEffect(() => {
    if (!isOneSwitch) list.current?.querySelector('button')?.focus();
  }, []);
  return (
    <Screen kind="controls" heading={t('Controls')}>
      <p>{t('Choose a key or a button to change it.')}</p>
      <div class="bindings" ref={list}>
        <div class="binding binding-heads" aria-hidden="true">
          <span>{t('device|Keys')}</span>
          <span>{t('gamepad|Pad')}</span>
        </div>
        {controls.map((control) => (
          <BindingRow key={control} {...props} control={control} />
        ))}
      </div>
      <p class="small-print">
        {t(
          'Escape and B always go back or pause, and the keys and buttons that work the menus stay as they are. Where controls clash, the higher one here wins.',
        )}
      </p>
      <MouseSettings {...props} />
      <div class="actions closing">
        <Button onPress={() => reset(props)}>{t('Reset keys and buttons')}</Button>
        <span data-scanning={isOneSwitch}>
          <Button main onPress={() => screens.back()}>
            {t('Back')}
          </Button>
        </span>
      </div>
    </Screen>
  );
}

function BindingRow({ control, ...props }: Props & { readonly control: Control }): JSX.Element {
  const { screens, bindings, preferences, notices } = props;
  const clashes = describeClashes(control, props);
  const clashesId = `clashes-${control}`;
  const choose = (slot: Slot): void => {
    const announce = (): void =>
      notices.announce([describeSlot(slot, props), ...describeClashes(control, props)].join('\n'));
    notices.dismiss(TOPIC);
    screens.open(() => (
      <BindingPrompt screens={screens} bindings={bindings} slot={slot} onChanged={announce} />
    ));
  };
  return (
    <div class="binding" data-scanning={control === 'fire' && preferences.settings.value.isOneSwitch}>
      <span class="binding-name">{t(CONTROLS[control].label)}</span>
      {PLACES.map((place) => {
        const slot = { control, ...place };
        // The focus finds its way back to a slot by this, since its words change.
        const id = `slot-${control}-${place.list}-${place.index}`;
        return (
          <button
            key={id}
            id={id}
            type="button"
            aria-label={describeSlot(slot, props)}
            aria-describedby={clashes.length > 0 ? clashesId : undefined}
            onClick={() => choose(slot)}
          >
            {nameIn(slot, props) ?? '—'}
          </button>
        );
      })}
      {clashes.length > 0 && (
        <p class="clashes" id={clashesId}>
          {clashes.join(' ')}
        </p>
      )}
    </div>
  );
}

function MouseSettings({ preferences, allGames }: Props): JSX.Element | null {
  const { capturesMouse, mouseSensitivity } = preferences.settings.value;
  const titles = allGames.filter(({ canCaptureMouse }) => canCaptureMouse).map(({ title }) => title);
  if (titles.length === 0) return null;
  return (
    <div class="settings">
      <h2>{t('The mouse in {games}', { games: formatList(titles) })}</h2>
      <SwitchRow
        label={t('Capture the mouse')}
        value={capturesMouse}
        onChange={(value) => preferences.change({ capturesMouse: value })}
      />
      {capturesMouse && (
        <SliderRow
          label={t('Sensitivity')}
          {...SENSITIVITY_RANGE}
          value={mouseSensitivity}
          onChange={(value) => preferences.change({ mouseSensitivity: value })}
        />
      )}
      <p class="small-print">
        {t('A captured mouse cannot leave the window during play. Escape frees it, and pauses.')}
      </p>
    </div>
  );
}

function nameIn({ control, list, index }: Slot, { bindings }: Props): string | undefined {
  return bindings.namesOf(control, list === 'keys' ? 'keys' : 'pad')[index];
}

function describeSlot(slot: Slot, props: Props): string {
  const values = { control: CONTROLS[slot.control].label, name: nameIn(slot, props) ?? t('Not set') };
  if (slot.list === 'buttons') return t('{control}, gamepad: {name}', values);
  return slot.index === 0 ? t('{control}, key: {name}', values) : t('{control}, second key: {name}', values);
}

function describeClashes(control: Control, { bindings, allGames }: Props): string[] {
  return clashesOf(control, bindings, allGames).map(({ name, others }) =>
    t('{key} is also used for: {uses}.', { key: name, uses: formatList(others.map((other) => t(other))) }),
  );
}

function reset({ preferences, notices }: Props): void {
  const { bindings } = preferences.settings.peek();
  const onPress = (): void => {
    notices.dismiss(TOPIC);
    preferences.change({ bindings });
  };
  // A second press must not take away the first one's Undo.
  if (Object.keys(bindings).length === 0) return;
  preferences.change({ bindings: {} });
  notices.note(TOPIC, msg('Keys and buttons were reset'), {
    action: { label: msg('Undo'), onPress },
    seconds: UNDO_SECONDS,
  });
}
