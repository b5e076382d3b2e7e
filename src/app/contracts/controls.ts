import type { Binding, Key } from '../../formats/bindings';
import { msg, type Translatable } from '../../i18n/translatable';

/** A kind of input device. */
export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** The buttons of a gamepad's standard mapping. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** A control, with its default binding. */
interface ControlRow extends Binding {
  readonly label: Translatable;
  /** Where it works: on the bare field, on a run's own screens too, or on every screen. */
  readonly reach: 'play' | 'run' | 'anywhere';
  /** Whether there is no playing without it, so that it always has a key and a button. */
  readonly isNeeded?: boolean;
  /** Whether only the games that list it among their `ownControls` have it. */
  readonly isGamesOwn?: boolean;
}

const letter = (character: string): Key[] => [{ character }];

const ROWS = {
  left: {
    label: msg('steer|Left'),
    reach: 'play',
    isNeeded: true,
    keys: [{ code: 'ArrowLeft' }, { code: 'KeyA', character: 'a' }],
    buttons: [PAD.left],
  },
  right: {
    label: msg('steer|Right'),
    reach: 'play',
    isNeeded: true,
    keys: [{ code: 'ArrowRight' }, { code: 'KeyD', character: 'd' }],
    buttons: [PAD.right],
  },
  fire: {
    label: msg('verb|Fire'),
    reach: 'play',
    isNeeded: true,
    keys: [{ code: 'Space' }, { code: 'Enter' }],
    buttons: [PAD.a],
  },
  stepLeft: { label: msg('A step left'), reach: 'play', keys: [], buttons: [PAD.leftBumper] },
  stepRight: { label: msg('A step right'), reach: 'play', keys: [], buttons: [PAD.rightBumper] },
  hint: { label: msg('Hint'), reach: 'run', isGamesOwn: true, keys: letter('c'), buttons: [PAD.leftTrigger] },
  rewind: {
    label: msg('Rewind'),
    reach: 'run',
    isGamesOwn: true,
    keys: letter('z'),
    buttons: [PAD.rightTrigger],
  },
  difficulty: {
    label: msg('Easy, hard'),
    reach: 'run',
    isGamesOwn: true,
    keys: letter('x'),
    buttons: [PAD.leftTrigger],
  },
  inventory: {
    label: msg('Your upgrades'),
    reach: 'anywhere',
    isGamesOwn: true,
    keys: letter('u'),
    buttons: [],
  },
  pause: { label: msg('Pause'), reach: 'anywhere', keys: letter('p'), buttons: [PAD.start] },
  music: { label: msg('Music'), reach: 'anywhere', keys: letter('m'), buttons: [PAD.x] },
  nextTrack: { label: msg('Next track'), reach: 'anywhere', keys: letter('n'), buttons: [PAD.y] },
  fullscreen: { label: msg('Fullscreen'), reach: 'anywhere', keys: letter('f'), buttons: [] },
  help: { label: msg('Help'), reach: 'anywhere', keys: letter('h'), buttons: [PAD.back] },
  lab: {
    label: msg('Physics lab'),
    reach: 'anywhere',
    keys: [{ code: 'Backquote', character: '`' }],
    buttons: [],
  },
} satisfies Record<string, ControlRow>;

/** A control's id, under which its binding is stored. */
export type Control = keyof typeof ROWS;

/** Everything that can be rebound. Escape, B and the keys and buttons that work the menus cannot. */
export const CONTROLS: Readonly<Record<Control, ControlRow>> = ROWS;

/** In order: of two that share a key, the earlier has it. */
export const CONTROL_IDS = Object.keys(ROWS) as readonly Control[];

/** Switches between the editor and a trial of its board. */
export const TRIAL_KEY = 't';

/** The lab's own letters. */
export const LAB_KEYS = { pin: 'k', fireAgain: 'g', tickBack: ',', tickOn: '.' } as const;

/** What words need in order to name the player's own controls. */
export interface Prompts {
  /** The device used last. */
  readonly device: Device;
  /** A control's first button if that device is a pad, and otherwise its first key. It is empty if there is none. */
  nameOf(control: Control): string;
}
