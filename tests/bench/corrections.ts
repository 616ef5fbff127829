// How often a term that was corrected once is right the next time. Each case starts from an empty memory.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chooseExamples } from '../../native-engine/decode/guide/examples.ts';
import { lowerWords } from '../../native-engine/decode/guide/precedents.ts';
import type { Translation } from '../../native-engine/decode/translation.ts';
import { overlaps } from '../../native-engine/text/span.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { corpus, DEV_CACHE } from '../support/data.ts';
import { realModel } from '../support/real-models.ts';

const { values } = parseArgs({
  options: { set: { type: 'string', default: 'iate581' }, verbose: { type: 'boolean' } },
});
const PAIR = { from: 'en', to: 'de' };
const [sources, targets, terms] = ['en', 'de', 'terms'].map((part) =>
  corpus(`terms-dinu2019/${values.set}.${part}`),
);
/** The term may have an ending, or close a compound. */
const has = (text: string, term: string) =>
  new RegExp(String.raw`${RegExp.escape(term)}\p{L}{0,3}(?!\p{L})`, 'iu').test(text);

const uses = terms.flatMap((line, index) =>
  (JSON.parse(line) as string[][]).map(([word, term]) => ({
    word,
    term,
    source: sources[index],
    target: targets[index],
  })),
);
const recurring = [
  ...Map.groupBy(
    uses.filter(({ target, term }) => has(target, term)),
    ({ word, term }) => `${word}=${term}`,
  ).values(),
].filter((group) => group.length > 1 && group[0].source !== group[1].source);

const engine = new Engine();
const folder = mkdtempSync(join(tmpdir(), 'tulka-'));
const model = {
  folder: await realModel('t5-small'),
  cacheFolder: join(DEV_CACHE, 'prepared'),
  threads: 1,
  adapter: join(folder, 'none'),
};
const before = await engine.translate(
  model,
  recurring.map(([first]) => first.source),
  PAIR,
);

/** The suggestion with only the term put right: it takes the place of the longest word that is linked to the source's. */
function postEdited({ source, word, term }: (typeof uses)[number], { text, links }: Translation) {
  const start = source.indexOf(word);
  const own = links
    .filter((link) => start >= 0 && overlaps(link.source, { start, end: start + word.length }))
    .map((link) => link.target);
  const [longest] = own.sort((a, b) => b.end - b.start - (a.end - a.start));
  return longest && text.slice(0, longest.start) + term + text.slice(longest.end);
}

const cases = recurring.flatMap(([first, next], index) => {
  const edited = postEdited(first, before[index]);
  return edited && !has(before[index].text, first.term) ? [{ first, next, edited }] : [];
});
const unlearnt = await engine.translate(
  model,
  cases.map(({ next }) => next.source),
  PAIR,
);
console.log(
  `Of ${cases.length} terms, right the next time with no learning: ${cases.filter(({ next }, index) => has(unlearnt[index].text, next.term)).length}`,
);

for (const way of ['the term alone', 'the whole reference']) {
  let right = 0;
  for (const [index, { first, next, edited }] of cases.entries()) {
    const pair = { source: first.source, target: way === 'the term alone' ? edited : first.target };
    const learnt = { ...model, adapter: join(folder, `${way} ${index}`) };
    await engine.learn(learnt, { ...PAIR, pairs: [pair], mark: 1 });
    const examples = await chooseExamples(next.source, {
      closest: () => [],
      latestWith: (word) => (lowerWords(pair.source).includes(word) ? [pair] : []),
    });
    const [{ text }] = await engine.translate(learnt, [next.source], { ...PAIR, examples: [examples] });
    if (has(text, next.term)) right++;
    else if (values.verbose) console.log(`${first.word} → ${first.term}\n  ${pair.target}\n  ${text}`);
    rmSync(learnt.adapter);
  }
  console.log(`After a confirm that changed ${way}: ${right}`);
}
engine.stop();
rmSync(folder, { recursive: true });
