import { expect, it } from 'vitest';
import { bleu } from '../../../native-engine/metrics/bleu.ts';
import { chrf } from '../../../native-engine/metrics/chrf.ts';
import { countEdits, ter } from '../../../native-engine/metrics/ter.ts';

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

// prettier-ignore
it.each([
  [["The cat sat on the mat.", "a b c d e f"], [["on the mat. the cat sat", "a d e b c x f"]], undefined, 23.076923],
  [["one two three", ""], [["three one two four", "a b"], ["one", "a"]], undefined, 75.0],
  [["a b"], [[""]], undefined, 100.0],
  [[""], [[""]], undefined, 0.0],
  [["他说：“今天2.5度…”", "It's 北京。"], [["他说“今天是2.5度”", "北京 it 's。"]], "zh", 28.571429],
  [["猫がマットの上にいる。"], [["マットの上に猫がいます。"]], "ja", 66.666667],
])('has the TER of %j', (hypotheses, references, language, expected) => {
  expect(ter(hypotheses, references, language)).toBeCloseTo(expected, 4);
});

it('counts a moved phrase as one edit, in a long line too', () => {
  const words = Array.from({ length: 2000 }, (_, index) => `w${index}`);
  const moved = words.toSpliced(1000, 5).toSpliced(1020, 0, ...words.slice(1000, 1005));
  expect(countEdits(moved.join(' '), [words.join(' ')])).toEqual({ edits: 1, words: 2000 });
});
