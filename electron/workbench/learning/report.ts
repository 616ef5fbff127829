import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import { bleu } from '../../../native-engine/metrics/bleu.ts';
import { ter } from '../../../native-engine/metrics/ter.ts';
import { wordDiff } from '../memory/words.ts';
import type { LossPoint, RetrainingReport, Scores } from './views.ts';

const MOST_POINTS = 200;
const MOST_EXAMPLES = 10;

export function lossCurve(losses: readonly number[]): LossPoint[] {
  const width = Math.ceil(losses.length / MOST_POINTS);
  const points: LossPoint[] = [];
  for (let start = 0; start < losses.length; start += width) {
    const some = losses.slice(start, start + width);
    points.push({ step: start + some.length, loss: some.reduce((sum, loss) => sum + loss) / some.length });
  }
  return points;
}

/** Judges two sets of translations of the held-out pairs. `language` is the target's. */
export function compare(
  heldOut: readonly SentencePair[],
  earlier: readonly string[],
  later: readonly string[],
  language: string,
): Pick<RetrainingReport, 'heldOut' | 'before' | 'after' | 'better' | 'examples'> {
  const references = [heldOut.map(({ target }) => target)];
  const [before, after] = [earlier, later].map((texts): Scores => ({
    bleu: bleu(texts, references, language),
    ter: ter(texts, references, language),
  }));
  const gains = [after.bleu - before.bleu, before.ter - after.ter];
  const examples = heldOut
    .map(({ source, target }, index) => ({ source, approved: target, index }))
    .filter(({ index }) => earlier[index] !== later[index])
    .slice(0, MOST_EXAMPLES)
    .map(({ index, ...pair }) => ({ ...pair, diff: wordDiff(earlier[index], later[index]) }));
  const better = Math.min(...gains) >= 0 && Math.max(...gains) > 0;
  return { heldOut: heldOut.length, before, after, better, examples };
}
