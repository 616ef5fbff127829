import { countEdits, ter } from '../../native-engine/metrics/ter.ts';
import { corpus, sample } from '../support/data.ts';
import { seededRandom } from '../../native-engine/train/random.ts';
import { askAll } from './peer.ts';
import { countSame } from './translation.ts';
import { verdict } from './verdict.ts';

/** Lines that are empty, uneven or repetitive enough to reach each limit of the search. */
function awkward() {
  const random = seededRandom(1);
  const below = (count: number) => Math.floor(random() * count);
  const line = (lengths: number[], words: number) =>
    Array.from({ length: lengths[below(lengths.length)] }, () => `w${below(words)}`).join(' ');
  const lines = () =>
    Array.from({ length: 60 }, (_, index) => line([0, 1, 2, 8, 15, 40, 120], [4, 60][index % 2]));
  return { subject: 'awkward lines', language: 'en', hypotheses: lines(), references: [lines(), lines()] };
}

function wmt(pair: string, count: number) {
  const language = pair.split('-')[1];
  const [a, b] = ['refA', 'refB'].map((part) => sample(`scorer-wmt22/${pair}.${part}.${language}`, count));
  const hypotheses = sample(`scorer-wmt22/${pair}.hyp-Online-B.${language}`, count);
  return { subject: `WMT22 ${pair}`, language, hypotheses, references: [a.with(3, ''), b] };
}

function japanese() {
  const lines = corpus('ntrex/test.ja').slice(0, 41);
  const [hypothesis, reference] = ["It's A&amp;lt;B, 1.5-2 (it's)..,x", "it 's a<b ,1.5 -2 it's. ,x"];
  return {
    subject: 'Japanese',
    language: 'ja',
    hypotheses: [...lines.slice(1), hypothesis, reference],
    references: [[...lines.slice(0, -1), reference, hypothesis]],
  };
}

export function checkTer() {
  const cases = [wmt('en-de', 300), wmt('en-zh', 60), japanese(), awkward()];
  const answers = askAll<{ score: number; edits: number[] }>(
    cases.map(({ hypotheses, references, language }) => ({
      task: 'ter',
      hypotheses,
      references,
      asian: ['zh', 'ja'].includes(language),
    })),
  );
  cases.forEach(({ subject, hypotheses, references, language }, index) => {
    const { score, edits } = answers[index];
    const ours = ter(hypotheses, references, language);
    const counts = hypotheses.map(
      (text, line) =>
        countEdits(
          text,
          references.map((set) => set[line]),
          language,
        ).edits,
    );
    const same = countSame(counts, edits);
    verdict(
      `TER, ${subject}`,
      Math.abs(ours - score) < 1e-6 && same === edits.length,
      `${ours.toFixed(4)} against sacreBLEU's ${score.toFixed(4)}, the same edits on ${same} of ${edits.length} lines`,
    );
  });
}
