import type { JSX } from 'preact';
import { verbatim } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { type Cheat, modeProgressionOf } from '../contracts/page-game';
import { SHORTCUTS } from '../input/shortcuts';
import type { Uses } from '../session/parts';
import { modeName } from '../text/words';
import { MenuScreen } from './menu-screen';
import { RuleList } from './rule-list';

const DEVICES = [
  ['mouse', 'Mouse'],
  ['touch', 'Touch'],
  ['keys', 'Keys'],
  ['pad', 'Pad'],
] as const;

/** The rules, the controls on every device, and the shortcuts. */
export function HelpScreen({ screens }: Uses<'screens'>): JSX.Element {
  const { controlLines, cheats } = screens.game;
  const inventory = screens.hud.inventory.value;
  const shortcuts = inventory ? [{ ...inventory, key: 'u' }, ...SHORTCUTS] : SHORTCUTS;
  return (
    <MenuScreen screens={screens} kind="help" heading="How to play">
      <div class="columns">
        <Rules screens={screens} />
        <table>
          <thead>
            <tr>
              <th scope="col">To</th>
              {DEVICES.map(([device, name]) => (
                <th key={device} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {controlLines.map((line) => (
              <tr key={line.purpose}>
                <th scope="row">{line.purpose}</th>
                {DEVICES.map(([device]) => (
                  <td key={device}>{line[device]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <KeyList items={shortcuts.map(({ key, label }) => ({ keys: key, label: verbatim(label) }))} />
      {cheats.length > 0 && (
        <>
          <h2>Cheats make the run unranked</h2>
          <KeyList items={cheats} />
        </>
      )}
    </MenuScreen>
  );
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

function KeyList({ items }: { readonly items: readonly Pick<Cheat, 'keys' | 'label'>[] }): JSX.Element {
  return (
    <ul class="shortcuts">
      {items.map(({ keys, label }) => (
        <li key={keys}>
          <kbd>{keys.length > 1 ? `${keys[0]}–${keys.at(-1)}` : keys.toUpperCase()}</kbd> {t(label)}
        </li>
      ))}
    </ul>
  );
}
