import { bleu } from '../../../native-engine/metrics/bleu.ts';
import { chrf } from '../../../native-engine/metrics/chrf.ts';
import { ter } from '../../../native-engine/metrics/ter.ts';
import { nameOf, readParallel } from '../files.ts';
import { write } from '../output.ts';

const METRICS = {
  bleu: { name: 'BLEU', compute: bleu },
  chrf: { name: 'chrF', compute: chrf },
  ter: { name: 'TER', compute: ter },
};

export async function score(
  hypothesis: string,
  references: readonly string[],
  { metric, to }: { metric: keyof typeof METRICS; to?: string },
): Promise<void> {
  const [hypotheses, ...sets] = await readParallel([hypothesis, ...references]);
  if (hypotheses.length === 0) throw new Error(`${nameOf(hypothesis)} is empty.`);
  const { name, compute } = METRICS[metric];
  await write(`${compute(hypotheses, sets, to).toFixed(4)} ${name}\n`);
}
