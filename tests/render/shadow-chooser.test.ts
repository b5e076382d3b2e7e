import { expect, test } from 'vitest';
import type { Light } from '../../src/render/painter';
import {
  type ChosenLight,
  FADE_FRAMES,
  LASTING_CASTERS,
  MOST_CASTERS,
  PASSING_CASTERS,
  ShadowChooser,
} from '../../src/render/shadow-chooser';

const ball = (strength = 1): Light => ({ at: { x: 0, y: 0 }, strength, heat: 0, spread: 1 });
const lantern = (id: number, strength = 1): Light => ({ ...ball(strength), id, reach: 330 });
const lanterns = (count: number, strengthOf = (_id: number) => 1): Light[] =>
  Array.from({ length: count }, (_, id) => lantern(id, strengthOf(id)));
const shadowsOf = (chosen: ChosenLight[]) => new Map(chosen.map(({ light, shadow }) => [light.id, shadow]));
const casters = (chosen: ChosenLight[]) => chosen.filter(({ shadow }) => shadow > 0);

test('sixteen lanterns cast whole shadows from their first frame, beside a ball', () => {
  const chooser = new ShadowChooser();
  expect(chooser.choose([ball(), ...lanterns(16)]).map(({ shadow }) => shadow)).toEqual(Array(17).fill(1));
  expect(chooser.isFading).toBe(false);
});

test('lanterns beyond sixteen still shine, after those that cast shadows', () => {
  const chosen = new ShadowChooser().choose(lanterns(64));
  expect(chosen.map(({ shadow }) => shadow)).toEqual([...Array(16).fill(1), ...Array(48).fill(0)]);
});

test('a flicker, or a ball that comes and goes, changes no lantern', () => {
  const chooser = new ShadowChooser();
  const first = shadowsOf(chooser.choose(lanterns(30)));
  for (let frame = 0; frame < 100; frame++) {
    const flickering = lanterns(30, (id) => 1 + 0.05 * Math.sin(frame + id));
    const shadows = shadowsOf(chooser.choose(frame % 2 ? flickering : [ball(2), ...flickering]));
    shadows.delete(undefined);
    expect(shadows).toEqual(first);
  }
});

test('a lantern that flashes takes the shadows of another, and keeps them', () => {
  const chooser = new ShadowChooser();
  chooser.choose(lanterns(20));
  const flashing = lanterns(20, (id) => (id === 19 ? 1.7 : 1));
  expect(shadowsOf(chooser.choose(flashing)).get(19)).toBe(1 / FADE_FRAMES);
  expect(chooser.isFading).toBe(true);
  for (let frame = 1; frame < FADE_FRAMES; frame++) chooser.choose(flashing);
  expect(chooser.isFading).toBe(false);
  const after = chooser.choose(lanterns(20));
  expect(shadowsOf(after).get(19)).toBe(1);
  expect(casters(after)).toHaveLength(LASTING_CASTERS);
});

test('however 64 lanterns flash, no shadow pops, and the casters fit the atlas', () => {
  const chooser = new ShadowChooser();
  const balls = Array.from({ length: 6 }, () => ball());
  let before = new Map<number | undefined, number>();
  let [largestStep, mostCasters] = [0, 0];
  for (let frame = 0; frame < 600; frame++) {
    const lit = lanterns(Math.min(64, frame >> 1), (id) => 1.5 + Math.sin(frame / 25 + id * id));
    const chosen = chooser.choose([...balls, ...lit]);
    for (const { light, shadow } of chosen)
      largestStep = Math.max(largestStep, Math.abs(shadow - (before.get(light.id) ?? shadow)));
    mostCasters = Math.max(mostCasters, casters(chosen).length);
    before = shadowsOf(chosen);
  }
  expect(largestStep).toBeCloseTo(1 / FADE_FRAMES);
  expect(mostCasters).toBe(MOST_CASTERS);
});

test('of the lights with no id the strongest cast shadows, and the rest shine only if they are small', () => {
  const strong = Array.from({ length: PASSING_CASTERS }, () => ball(2));
  const [spark, beam] = [
    { ...ball(), reach: 100 },
    { ...ball(3), isShadowless: true },
  ];
  expect(new ShadowChooser().choose([beam, ball(), spark, ball(0), ...strong])).toEqual([
    ...strong.map((light) => ({ light, shadow: 1 })),
    { light: spark, shadow: 0 },
    { light: beam, shadow: 0 },
  ]);
});
