import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { CONTROL_IDS } from '../../src/app/contracts/controls';
import { breakout } from '../../src/app/games/breakout/page-game';
import { invaders } from '../../src/app/games/invaders/page-game';
import { shadowBounce } from '../../src/app/games/shadow-bounce/page-game';
import { clashesOf } from '../../src/app/input/clashes';
import { keyOf } from '../../src/app/input/keys';
import { Bindings } from '../../src/app/services/bindings';
import { howTo } from '../../src/app/ui/control-words';
import { readSettings } from '../../src/formats/saves';
import { t } from '../../src/i18n/translate';

const GAMES = [shadowBounce, breakout, invaders];

function bindingsFrom(stored = {}) {
  const settings = signal(readSettings({ bindings: stored }));
  const change = (changes) => {
    settings.value = readSettings(JSON.parse(JSON.stringify({ ...settings.value, ...changes })));
  };
  return Object.assign(new Bindings({ settings, change }), { settings });
}

const press = (code, key = code) => keyOf({ code, key });
const letter = (character) => ({ keys: [press(`Key${character.toUpperCase()}`, character)] });
const clashes = (control, bindings, games = GAMES) =>
  clashesOf(control, bindings, games).map(({ name, others }) => [name, ...others.map((other) => t(other))]);

test("the defaults are the first release's keys and buttons, and none clashes", () => {
  const bindings = bindingsFrom();
  const names = (control) => [...bindings.namesOf(control, 'keys'), '/', ...bindings.namesOf(control, 'pad')];
  expect(CONTROL_IDS.map((control) => [control, ...names(control)].join(' '))).toEqual([
    'left ← A / D-pad ←',
    'right → D / D-pad →',
    'fire Space Enter / A',
    'stepLeft / LB',
    'stepRight / RB',
    'hint C / LT',
    'rewind Z / RT',
    'difficulty X / LT',
    'inventory U /',
    'pause P / Start',
    'music M / X',
    'nextTrack N / Y',
    'fullscreen F /',
    'help H / Back',
    'lab ` /',
  ]);
  expect(CONTROL_IDS.flatMap((control) => clashes(control, bindings))).toEqual([]);
  expect(bindings.forKey(press('NumpadEnter', 'Enter'))).toEqual(['fire']);
});

test('a position is named by what it types, on AZERTY and on QWERTZ', () => {
  const bindings = bindingsFrom({ music: { keys: [press('Minus', 'ß')] } });
  bindings.learn(press('KeyA', 'q'));
  expect(bindings.namesOf('left')).toEqual(['←', 'Q']);
  expect(bindings.namesOf('music')).toEqual(['ß']);
  expect(
    [press('KeyA', 'q'), press('KeyQ', 'a'), press('KeyY', 'z'), press('Backquote', 'Dead')].map((key) =>
      bindings.forKey(key),
    ),
  ).toEqual([['left'], [], ['rewind'], ['lab']]);
});

test('a rebound key works with Shift held and in another script, and the old one does not', () => {
  const bindings = bindingsFrom();
  bindings.change('left', { keys: [press('Comma', ',')] });
  expect(
    [press('Comma', '<'), press('Comma', 'б'), press('ArrowLeft')].map((key) => bindings.forKey(key)),
  ).toEqual([['left'], ['left'], []]);
  expect(bindings.namesOf('left', 'pad')).toEqual(['D-pad ←']);
});

describe('a clash', () => {
  test('is shown on both controls, and the earlier has the key', () => {
    const bindings = bindingsFrom({ fire: { ...letter('m'), buttons: [9] } });
    expect(clashes('fire', bindings)).toEqual([
      ['M', 'Music'],
      ['Start', 'Pause'],
    ]);
    expect(clashes('music', bindings)).toEqual([['M', 'Fire']]);
    expect(bindings.forKey(press('KeyM', 'm'))).toEqual(['fire', 'music']);
  });

  test.each([
    ['fire', letter('l'), ['L', 'One more life (Breakout)', 'One more life (Invaders)']],
    ['difficulty', letter('b'), ['B', 'Upgrade the gun (Invaders)']],
    ['hint', letter('g'), ['G', 'Fire again (Lab)']],
    ['pause', { keys: [press('Space', ' ')] }, ['Space', 'Working the menus', 'Fire']],
    ['help', { buttons: [12] }, ['D-pad ↑', 'Working the menus']],
    ['inventory', { keys: [press('Digit2', '2')] }, ['2', 'Take an upgrade (Shadow Bounce)']],
  ])('of %s names what else wants it', (control, binding, expected) => {
    expect(clashes(control, bindingsFrom({ [control]: binding }))).toEqual([expected]);
  });

  test('needs both to work at the same time', () => {
    const bindings = bindingsFrom({
      hint: letter('x'),
      rewind: { keys: [press('Digit1', '1')] },
      fire: { keys: [press('ArrowUp')] },
    });
    expect(CONTROL_IDS.flatMap((control) => clashes(control, bindings))).toEqual([]);
    expect(clashes('fire', bindingsFrom({ fire: letter('s') }), [invaders])).toEqual([]);
  });
});

describe('stored bindings', () => {
  test.each([null, 7, 'keys', [], { fire: null }, { fire: { keys: [{}] } }, { fire: { keys: [] } }])(
    '%j leaves the defaults, and the other settings',
    (bindings) => {
      expect(readSettings({ speed: 0.5, bindings }).speed).toBe(0.5);
      expect(bindingsFrom(bindings).namesOf('fire')).toEqual(['Space', 'Enter']);
    },
  );

  test('lose only the list that is damaged, and keep a control that is unknown', () => {
    const bindings = bindingsFrom({ fire: { keys: [{ code: 5 }], buttons: [7] }, jump: letter('j') });
    bindings.change('pause', { keys: [] });
    expect(bindings.settings.value.bindings).toEqual({
      fire: { buttons: [7] },
      jump: letter('j'),
      pause: { keys: [] },
    });
    expect(bindings.namesOf('pause')).toEqual([]);
  });
});

test('Help and the prompts name the binding, for the device used last', () => {
  const bindings = bindingsFrom({ fire: { ...letter('j'), buttons: [7] }, hint: { keys: [] } });
  const help = (device) => shadowBounce.controlLines.map((line) => howTo(line, device, bindings));
  expect(help('keys')).toEqual(['← → or A D', 'Tap ← → or A D', 'J', 'Hold J', 'Not set', 'Z']);
  expect(help('pad')).toEqual(['Stick or D-pad ← D-pad →', 'LB RB', 'RT', 'Hold RT', 'LT', 'RT']);
  const hints = (game) =>
    ['mouse', 'keys', 'pad'].map((device) => {
      bindings.lastDevice.value = device;
      return game.keyHint(bindings);
    });
  expect(hints(breakout)).toEqual(['Press J or click to serve.', 'Press J to serve.', 'Press RT to serve.']);
  expect(hints(shadowBounce)).toEqual(['', 'Press J to fire.', 'Press RT to fire.']);
});
