// Alignment error rate (Och and Ney 2003) of the engine's links.
import type { Link } from '../../native-engine/decode/translation.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { overlaps, spansOf, type Span } from '../../native-engine/text/span.ts';
import { corpus } from '../support/data.ts';
import { benchModel } from './model.ts';

const engine = new Engine();
const tokenAt = (text: string, span: Span) =>
  spansOf(text, /\S+/g).findIndex((token) => overlaps(token, span));

/** For each line, the links between its spaced tokens, written as the gold files have them. */
async function align(model: string, name: string, to: string, reversed = false) {
  const targets = corpus(`${name}.${to}`);
  const pairs = corpus(`${name}.en`).map((source, line) => ({ source, target: targets[line] }));
  const aligned = await engine.align(await benchModel(model), pairs, { from: 'en', to });
  return pairs.map(({ source, target }, line) =>
    aligned[line].map((link: Link) => {
      const ends = [tokenAt(source, link.source), tokenAt(target, link.target)];
      return (reversed ? ends.reverse() : ends).join('-');
    }),
  );
}

function report(title: string, found: string[][], gold: string[][]) {
  let [agreeing, total] = [0, 0];
  gold.forEach((listed, line) => {
    const ours = new Set(found[line]);
    const sure = new Set(listed.filter((link) => link.includes('-')));
    const possible = new Set(listed.map((link) => link.replace('p', '-')));
    agreeing += ours.intersection(sure).size + ours.intersection(possible).size;
    total += ours.size + sure.size;
  });
  console.log(`${title}: ${gold.length} sentences, error ${(100 - (100 * agreeing) / total).toFixed(1)}%`);
}

for (const [set, to] of Object.entries({ 'de-en': 'de', 'en-fr': 'fr', 'ro-en': 'ro' })) {
  const name = `word-alignment/${set}`;
  const gold = corpus(`${name}.gold`).map((line) => line.match(/\S+/g) ?? []);
  report(`T5-small, ${set}`, await align('t5-small', name, to, set.startsWith(to)), gold);
}
// The Marian model knows only captions, and those have no links made by hand.
report(
  'Marian against T5-small, captions',
  await align('marian-multi30k-en-de', 'multi30k/test2016', 'de'),
  await align('t5-small', 'multi30k/test2016', 'de'),
);
engine.stop();
