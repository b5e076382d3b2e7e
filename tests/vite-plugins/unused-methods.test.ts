import { expect, test } from 'vitest';
import { withoutUnnamedMethods } from '../../vite-plugins/unused-methods';

const LIBRARY = [
  'class A { constructor() {} get size() {} draw() { this.bind(); } bind() {} spin() { new B().turn(); } }',
  'class B { turn() {} fit() {} drop() {} *[Symbol.iterator]() {} }',
];

test.each([
  ['nothing', '', ['constructor', 'size']],
  ['a method, and so what that calls', 'a.draw()', ['constructor', 'size', 'draw', 'bind']],
  [
    'one in a string, and one in a pattern',
    "b['fit'](); const { drop } = b;",
    ['constructor', 'size', 'fit', 'drop'],
  ],
  ['one that calls into another module', 'a?.spin()', ['constructor', 'size', 'spin', 'turn']],
])('a library keeps the methods that are needed when its user names %s', (_name, user, expected) => {
  const kept = withoutUnnamedMethods(LIBRARY, [user]).join('');
  expect(kept.match(/\w+(?=\(\) \{)/g)).toEqual(expected);
  expect(kept).toContain('[Symbol.iterator]');
});

test('a method that a constructor assigns is kept only if it is named', () => {
  const library =
    'class A { constructor() { this.draw = function () {}; this.spin = function () {}; this.size = 1; } }';
  const [kept] = withoutUnnamedMethods([library], ['a.draw()']);
  expect(Object.keys(new Function(`return new ${kept}`)())).toEqual(['draw', 'size']);
});
