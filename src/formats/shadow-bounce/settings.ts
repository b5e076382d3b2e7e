import { anyOf, msg, type Value } from '../../i18n/translatable';
import { type Board, SCENES } from '../../rules/shadow-bounce/board';
import { GOALS } from '../../rules/shadow-bounce/goals';
import { POWERS, type Power } from '../../rules/shadow-bounce/powers';
import { printable } from '../printable';

/** What a board's file can state above its pegs. */
export type Settings = Partial<Omit<Board, 'pegs' | 'world'>>;

/** One line of a board's settings, such as `# par: 7`. */
export interface Setting {
  readonly key: string;
  readonly field: keyof Settings;
  /** Ends the sentence "expected …". */
  readonly expected: Value;
  /** Whether its value is the user's own words, which stay as they were typed. */
  readonly isOwnWords?: boolean;
  /** The value that some text gives, or undefined if it makes no sense. */
  read(text: string): Settings[keyof Settings];
}

/** The most characters in a board's stated name, author or hint. */
export const LONGEST_SETTING = 80;

/** The most shots, and the highest par. */
export const MOST_SHOTS = 99;

const text = {
  isOwnWords: true,
  expected: msg('text of 1 to {most} characters', { most: LONGEST_SETTING }),
  read: (value: string) =>
    value !== '' && [...value].length <= LONGEST_SETTING ? printable(value) : undefined,
};
const shotCount = {
  expected: msg('a whole number from 1 to {most}', { most: MOST_SHOTS }),
  read(value: string) {
    const shots = /^\d+(?:[.,]0+)?$/.test(value) ? Number.parseInt(value, 10) : 0;
    return shots >= 1 && shots <= MOST_SHOTS ? shots : undefined;
  },
};

/** Every setting, in the order in which boards hold them. Digests depend on the order. */
export function settingsWith(powers: readonly Power[]): Setting[] {
  return [
    { key: 'name', field: 'name', ...text },
    { key: 'par', field: 'par', ...shotCount },
    {
      key: 'power',
      field: 'power',
      expected: powers.map(({ id }) => id).join(', '),
      read: (value) =>
        powers.find(({ id, alias = id }) => [id, alias].map(letters).includes(letters(value)))?.id,
    },
    {
      key: 'dark',
      field: 'isDark',
      expected: anyOf(['yes', 'no']),
      read: (value) =>
        /^(?:y|yes|true|on|1)$/i.test(value) || (/^(?:n|no|false|off|0)$/i.test(value) ? false : undefined),
    },
    { key: 'shots', field: 'shots', ...shotCount },
    {
      key: 'scene',
      field: 'scene',
      expected: SCENES.join(', '),
      read: (value) => SCENES.find((id) => [id, `the${id}`].includes(letters(value))),
    },
    { key: 'author', field: 'author', ...text },
    {
      key: 'goal',
      field: 'goal',
      expected: GOALS.map(({ id }) => id).join(', '),
      read: (value) => GOALS.find(({ id }) => letters(id) === letters(value))?.id,
    },
    { key: 'hint', field: 'hint', ...text },
  ];
}

/** Every setting, where only our powers can be named. */
export const SETTINGS: readonly Setting[] = settingsWith(POWERS);

/** The setting that a comment names, and the text of its value; or null for any other comment. */
export function settingIn(comment: string, settings = SETTINGS): { setting: Setting; value: string } | null {
  const [opening = '', key = ''] = /^#+\s*(\w+)\s*:/.exec(comment) ?? [];
  const setting = settings.find((each) => each.key === key.toLowerCase());
  return setting ? { setting, value: comment.slice(opening.length).trim() } : null;
}

/** Settings as the lines of a file. One that holds a separator is quoted, so that no part of it is a cell of its own. */
export function writeSettings(settings: Settings): string {
  return SETTINGS.flatMap(({ key, field }) => {
    const value = settings[field];
    if (value === undefined) return [];
    const line = `# ${key}: ${typeof value === 'boolean' ? (value ? 'yes' : 'no') : printable(String(value))}`;
    return /[,;"]/.test(line) ? `"${line.replaceAll('"', '""')}"\n` : `${line}\n`;
  }).join('');
}

function letters(words: string): string {
  return words.toLowerCase().replace(/[\s_-]/g, '');
}
