import type { Key } from '../../formats/bindings';
import { msg, type Translatable } from '../../i18n/translatable';
import { CONTROLS, type Control, LAB_KEYS, TRIAL_KEY } from '../contracts/controls';
import type { Cheat, PageGame } from '../contracts/page-game';
import type { Bindings } from '../services/bindings';
import { buttonName, keyName } from '../text/key-names';
import { MENU_BUTTONS } from './gamepad';
import { isMenuKey } from './keys';

/** What the search for clashes needs of a game. */
export type GameKeys = Pick<PageGame, 'title' | 'ownControls' | 'cheats' | 'choiceKeys'>;

/** A key or a button that something else wants at the same time. */
export interface Clash {
  readonly name: string;
  readonly others: readonly Translatable[];
}

type FixedKey = Pick<Cheat, 'keys' | 'label'>;

const MENUS = msg('Working the menus');
const within = (place: Translatable | string, { keys, label }: FixedKey): FixedKey => ({
  keys,
  label: msg('{use} ({place})', { use: label, place }),
});
const IN_EVERY_GAME: readonly FixedKey[] = [
  { keys: TRIAL_KEY, label: msg('Back to editing') },
  ...[
    { keys: LAB_KEYS.pin, label: msg('Pin the aim') },
    { keys: LAB_KEYS.fireAgain, label: msg('Fire again') },
    { keys: LAB_KEYS.tickBack, label: msg('A tick back') },
    { keys: LAB_KEYS.tickOn, label: msg('A tick on') },
  ].map((key) => within(msg('Lab'), key)),
];

/** Those of some games that have a control. */
export function gamesWith<Game extends GameKeys>(control: Control, games: readonly Game[]): Game[] {
  return games.filter(({ ownControls }) => !CONTROLS[control].isGamesOwn || ownControls.includes(control));
}

/** Each of a control's keys and buttons that has another use in a game that has the control. */
export function clashesOf(control: Control, bindings: Bindings, all: readonly GameKeys[]): Clash[] {
  const games = gamesWith(control, all);
  const { keys, buttons } = bindings.of(control);
  const uses = (sharing: readonly Control[], worksMenus: boolean): Translatable[] => [
    ...(worksMenus && CONTROLS[control].reach !== 'play' ? [MENUS] : []),
    ...sharing
      .filter((other) => other !== control && gamesWith(other, games).length > 0)
      .map((other) => CONTROLS[other].label),
  ];
  return [
    ...keys.map((key) => ({
      name: keyName(key),
      others: [...uses(bindings.forKey(key), isMenuKey(key.code)), ...fixedUses(key, control, games)],
    })),
    ...buttons.map((button) => ({
      name: buttonName(button),
      others: uses(bindings.forButton(button), button in MENU_BUTTONS),
    })),
  ].filter(({ others }) => others.length > 0);
}

function fixedUses({ character }: Key, control: Control, games: readonly GameKeys[]): Translatable[] {
  const isOnChoices = CONTROLS[control].reach === 'anywhere';
  const ofGames = games.flatMap(({ title, cheats, choiceKeys }) =>
    [...cheats, ...(choiceKeys && isOnChoices ? [choiceKeys] : [])].map((key) => within(title, key)),
  );
  return [...ofGames, ...IN_EVERY_GAME]
    .filter(({ keys }) => character !== undefined && keys.includes(character))
    .map(({ label }) => label);
}
