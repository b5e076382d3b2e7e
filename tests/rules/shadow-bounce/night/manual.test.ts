import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t } from '../../../../src/i18n/translate';
import { LEVELS } from '../../../../src/rules/shadow-bounce/night/levels';
import { TWISTS } from '../../../../src/rules/shadow-bounce/night/twists';
import { UPGRADES } from '../../../../src/rules/shadow-bounce/night/upgrades/table';

test('the manual says of each upgrade, twist and level what the game does', () => {
  const manual = readFileSync('docs/night.md', 'utf8').replace(/ +/g, ' ');
  const rows = [
    ...UPGRADES.map(
      ({ id, name, sentence, again, mostStacks }) =>
        `| ${t(name)}, \`${id}\` | ${t(sentence)} | ${again ? `${mostStacks}: ${t(again)}` : 1} |`,
    ),
    ...[...TWISTS, ...LEVELS].map(({ name, sentence }) => `${t(name)} | ${t(sentence)} |`),
  ];
  expect(rows.filter((row) => !manual.includes(row))).toEqual([]);
});
