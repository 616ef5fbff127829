import { expect, test } from 'vitest';
import { translatePattern } from '../../../../electron/formats/srx/pattern.ts';

const r = String.raw;

// prettier-ignore
test.each([
  [r`(?i)\bžr\.`, 'ąžr. ŽR.', ['ŽR.']],
  [r`((?i)jan|[d-f]eb)X|a(?i:b)c`, 'JANX FebX janx aBc aBC', ['JANX', 'FebX', 'aBc']],
  [r`\w+\s\d`, 'Größe\u00a0٣', ['Größe\u00a0٣']],
  [r`[\p{L}&&[^a-c]]+`, 'abdé', ['dé']],
  [r`[\p{Po}"-[\x2C:]]`, '.,:"', ['.', '"']],
  [r`[\]\-(){}/|.-]+[^\s\P{Lu}]`, ']-(){}/|.A', [']-(){}/|.A']],
  [r`\Qa.b(\E\'\x{1F600}`, "a.b('😀 axb('😀", ["a.b('😀"]],
  [r`\p{IsGreek}\p{InHiragana}\p{Punct}[[:upper:]]\pL`, 'αの+Éa', ['αの+Éa']],
  [r`(?>a++)b{2}+(?=c)?`, 'aabb', ['aabb']],
  [r`(?m)^a.$`, 'ab\nac d', ['ab']],
])('%s matches as in Java', (pattern, text, matches) => {
  expect(text.match(new RegExp(translatePattern(pattern), 'gv'))).toEqual(matches);
});

test.each([
  ['(a', 'not closed'],
  ['[a', 'not closed'],
  ['a)', 'not opened'],
  ['*a', 'not a regular expression'],
  [r`\p{Nonsense}`, 'Nonsense is unknown'],
  [r`\G`, 'not supported'],
])('refuses %s', (pattern, cause) => {
  expect(() => translatePattern(pattern)).toThrow(cause);
});
