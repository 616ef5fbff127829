import { expect, it } from 'vitest';
import { bleu } from '../../../native-engine/metrics/bleu.ts';
import { chrf } from '../../../native-engine/metrics/chrf.ts';

// The expected scores are sacreBLEU 2's.
// prettier-ignore
it.each([
  [["The cat sat on the mat.", "It costs 1,000.50 euros (net) - a 3-day \"deal\" &amp; more"], [["The cat sat on a mat.", "It costs 1,000.50 euros net, a 3-day \"deal\" & more"], ["A cat was on the mat today.", "The price is 1,000.50 euros"]], undefined, 65.162953, 75.407286],
  [["one two three four five", ""], [["one six three seven five eight", "ab"]], undefined, 9.423717, 22.719872],
  [["他说：“今天2.5度…”", "我爱北京ABC。"], [["他说“今天是2.5度”", "我爱上海ABC。"]], "zh", 19.130147, 31.586769],
  [["猫がマットの上にいる。😀"], [["猫はマットの上にいます。😀"]], "ja", 53.905948, 47.38395],
  [["a b"], [["a b"]], undefined, 0.0, 100.0],
  [["x y z w"], [["a b c d"]], undefined, 0.0, 0.0],
])('scores %j', (hypotheses, references, language, expectedBleu, expectedChrf) => {
  expect(bleu(hypotheses, references, language)).toBeCloseTo(expectedBleu, 4);
  expect(chrf(hypotheses, references)).toBeCloseTo(expectedChrf, 4);
});

it('refuses references of another length', () => {
  expect(() => bleu(['a', 'b'], [['a']])).toThrow('There are 2 hypotheses but 1 references.');
});
