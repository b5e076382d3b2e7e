import { expect, test } from 'vitest';
import { minified } from '../../vite-plugins/minify-glsl';

test.each([
  ['comments', '// one\nfloat a /* two\n#three */ = 1.; // four', 'float a=1.;'],
  ['spacing', 'void main() {\n  x = a * (b + c) - d;\n}', 'void main(){x=a*(b+c)-d;}'],
  ['signs in a row', 'x = a - -b + +c;', 'x=a- -b+ +c;'],
  [
    'a directive',
    'float a;\n  #define B (a + 1.) // why\nfloat c;',
    'float a;\n#define B (a + 1.)\nfloat c;',
  ],
  ['a directive of two lines', '#define B a \\\n  + 1.\nfloat c;', '#define B a \\\n  + 1.\nfloat c;'],
])('a minified shader means the same: %s', (_name, shader, expected) => {
  expect(minified(shader)).toBe(expected);
});
