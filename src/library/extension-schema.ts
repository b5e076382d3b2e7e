import * as v from 'valibot';
import { MOST_SHOTS } from '../formats/shadow-bounce/settings';
import { TUNABLES } from '../rules/shadow-bounce/tuning';
import { checked, oneOf, only, WHOLE } from './arguments';
import { tuningSchema } from './tuning-schema';
import type { Extension } from './types/extension.js';

const LONGEST_NAME = 40;
const FACTORS = { min: 0.1, max: 10 };
/**
 * The names that no extension could ever have: ours when the library was released, and a peg's other fields. The lists never
 * grow, since a user may have taken any other name.
 */
const RESERVED = {
  pegs: 'id kind type colour shape x y constructor angle slide orbit size bend target hang rope bumper portal lantern prism reflector shade'.split(
    ' ',
  ),
  powers: ['multiball', 'long-guide', 'fire', 'wide-bucket', 'piercing', 'flare'],
  modes: ['classic', 'adventure', 'duel', 'trick', 'night'],
};

const named = (pattern: RegExp, expected: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(pattern, expected),
    v.maxLength(LONGEST_NAME, `at most ${LONGEST_NAME} characters`),
  );
const id = named(/^[a-z][a-z\d-]*$/, 'lower-case words and hyphens, such as "low-gravity"');
const hook = v.optional(v.function());
const amount = v.optional(v.pipe(WHOLE, v.minValue(1), v.maxValue(MOST_SHOTS)));
const factor = v.optional(v.pipe(v.number(), v.minValue(FACTORS.min), v.maxValue(FACTORS.max)));

const pegKind = v.pipe(
  only({
    name: named(/^[a-z]+$/, 'one lower-case word'),
    colour: v.optional(oneOf(['blue', 'grey'])),
    shapes: v.optional(v.pipe(v.array(oneOf(['round', 'horizontal', 'vertical'])), v.minLength(1))),
    onStrike: hook,
    onTouch: hook,
  }),
  v.check(
    ({ onTouch, onStrike, colour }) => !onTouch || (!onStrike && colour !== 'blue'),
    'balls pass through a peg with onTouch; expected it to be grey, and to have no onStrike.',
  ),
);
const power = only({
  id,
  factors: v.optional(
    only({ gravity: factor, airDrag: factor, restitution: factor, friction: factor, bucketWidth: factor }),
  ),
  turns: amount,
  onRelease: hook,
});
const mode = only({
  id,
  base: v.optional(oneOf(['classic', 'adventure'])),
  shots: amount,
  tuning: v.optional(tuningSchema(TUNABLES)),
  onEvent: hook,
  isCleared: hook,
});
const extension = only({
  name: named(/^[\w@][\w@./-]*$/, 'a name like that of a package, such as "my-pegs@1"'),
  pegs: v.optional(v.array(pegKind)),
  powers: v.optional(v.array(power)),
  modes: v.optional(v.array(mode)),
});

/** A copy of a user's extensions. Throws a `TypeError` for one that is malformed, or that uses a name twice. */
export function checkedExtensions(name: string, value: unknown = []): readonly Extension[] {
  // Of a hook, a schema can know only that it is a function.
  const all = checked(name, v.array(extension), value) as readonly Extension[];
  const ids = (rows: readonly { readonly id: string }[] = []): string[] => rows.map((row) => row.id);
  const names = {
    extension: all.map((each) => each.name),
    peg: [...RESERVED.pegs, ...all.flatMap(({ pegs = [] }) => pegs.map((kind) => kind.name))],
    power: [...RESERVED.powers, ...all.flatMap((each) => ids(each.powers))],
    mode: [...RESERVED.modes, ...all.flatMap((each) => ids(each.modes))],
  };
  for (const [noun, list] of Object.entries(names)) {
    const twice = list.find((each, index) => list.indexOf(each) < index);
    if (twice)
      throw new TypeError(`${name} has the ${noun} "${twice}"; expected a name that is not in use already.`);
  }
  return all;
}
