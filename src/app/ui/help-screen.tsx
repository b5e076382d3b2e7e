import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { CONTROL_IDS, CONTROLS, type Device } from '../contracts/controls';
import { modeProgressionOf } from '../contracts/page-game';
import { gamesWith } from '../input/clashes';
import type { Uses } from '../session/parts';
import { modeName } from '../text/words';
import { Button } from './buttons';
import { howTo } from './control-words';
import { MenuScreen } from './menu-screen';
import { RuleList } from './rule-list';
import { Choices } from './setting-rows';
import './table.css';
import './help.css';

type HelpParts = Uses<'screens' | 'bindings'>;

/** The rules, and the controls and shortcuts of one device: at first, the one that opened it. */
export function HelpScreen({ screens, bindings }: HelpParts): JSX.Element {
  const [device, setDevice] = useState(bindings.lastDevice.peek());
  const devices = [
    ['mouse', t('Mouse')],
    ['touch', t('device|Touch')],
    ['keys', t('device|Keys')],
    ['pad', t('gamepad|Pad')],
  ] as const;
  const rebind = <Button onPress={() => screens.open('controls')}>{t('Controls')}</Button>;
  return (
    <MenuScreen screens={screens} kind="help" heading={t('How to play')} actions={rebind}>
      <div class="columns">
        <Rules screens={screens} />
        <div class="device-help">
          <Choices aria-label={t('Device')} options={devices} value={device} onChange={setDevice} />
          <table>
            <tbody>
              {screens.game.controlLines.map((line, index) => (
                <tr key={index}>
                  <th scope="row">{t(line.purpose)}</th>
                  <td>{howTo(line, device, bindings)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      {device !== 'touch' && <Shortcuts screens={screens} bindings={bindings} device={device} />}
    </MenuScreen>
  );
}

function Shortcuts({ screens, bindings, device }: HelpParts & { readonly device: Device }): JSX.Element {
  const shortcuts = CONTROL_IDS.filter(
    (control) =>
      CONTROLS[control].reach === 'anywhere' && (control !== 'inventory' || screens.hud.inventory.value),
  ).map((control) => ({ names: bindings.namesOf(control, device), label: CONTROLS[control].label }));
  const cheats = freeCheats({ screens, bindings });
  return (
    <>
      <KeyList items={shortcuts.filter(({ names }) => names.length > 0)} />
      {cheats.length > 0 && device !== 'pad' && (
        <>
          <h2>{t('Cheats make the run unranked')}</h2>
          <KeyList items={cheats} />
        </>
      )}
    </>
  );
}

/** The game's cheats, less the keys that its controls have taken. */
function freeCheats({ screens: { game }, bindings }: HelpParts): KeyItem[] {
  const taken = CONTROL_IDS.filter((control) => gamesWith(control, [game]).length > 0).flatMap((control) =>
    bindings.of(control).keys.map(({ character }) => character),
  );
  return game.cheats.flatMap(({ keys, label }) => {
    const free = [...keys].filter((key) => !taken.includes(key)).map((key) => key.toUpperCase());
    const isWholeRange = free.length > 1 && free.length === keys.length;
    return free.length > 0 ? { names: isWholeRange ? [`${free[0]}–${free.at(-1)}`] : free, label } : [];
  });
}

/** The rules of the run in hand. With none, those of the first progression and of the first mode. */
function Rules({ screens: { game, recording } }: Uses<'screens'>): JSX.Element {
  const { progressions: [progression] = [], format } = game;
  if (recording || !progression)
    return <RuleList lines={(modeProgressionOf(game, recording?.setup.mode) ?? game).ruleLines} />;
  return (
    <div class="rule-sets columns">
      <section>
        <h2>{t(progression.label)}</h2>
        <RuleList lines={progression.forMode(progression.modes[0]).ruleLines} />
      </section>
      <section>
        <h2>{modeName(format.modes[0])}</h2>
        <RuleList lines={game.ruleLines} />
      </section>
    </div>
  );
}

interface KeyItem {
  readonly names: readonly string[];
  readonly label: Translatable;
}

function KeyList({ items }: { readonly items: readonly KeyItem[] }): JSX.Element {
  return (
    <ul class="shortcuts">
      {items.map(({ names, label }) => (
        <li key={t(label)}>
          {names.map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}{' '}
          {t(label)}
        </li>
      ))}
    </ul>
  );
}
