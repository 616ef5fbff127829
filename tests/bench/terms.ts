// How often a term that was corrected once is right the next time. Each case starts from an empty memory.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chooseExamples } from '../../native-engine/decode/guide/examples.ts';
import { lowerWords } from '../../native-engine/decode/guide/precedents.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { corpus, DEV_CACHE } from '../support/data.ts';
import { realModel } from '../support/real-models.ts';

const { values } = parseArgs({ options: { set: { type: 'string', default: 'iate581' }, verbose: { type: 'boolean' } } });
const PAIR = { from: 'en', to: 'de' };
const [sources, targets, terms] = ['en', 'de', 'terms'].map((part) => corpus(`terms-dinu2019/${values.set}.${part}`));
const has = (text: string, term: string) => text.toLowerCase().includes(term.toLowerCase());

const uses = terms.flatMap((line, index) =>
  (JSON.parse(line) as string[][]).map(([word, term]) => ({ word, term, source: sources[index], target: targets[index] })),
);
const recurring = [...Map.groupBy(uses.filter(({ target, term }) => has(target, term)), ({ word, term }) => `${word}=${term}`).values()]
  .filter((group) => group.length > 1 && group[0].source !== group[1].source);

const engine = new Engine();
const folder = mkdtempSync(join(tmpdir(), 'tulka-'));
const model = { folder: await realModel('t5-small'), cacheFolder: join(DEV_CACHE, 'prepared'), threads: 1, adapter: join(folder, 'none') };
const before = await engine.translate(model, recurring.map(([first]) => first.source), PAIR);
const corrected = recurring.filter(([first], index) => !has(before[index].text, first.term));

const right = { before: 0, after: 0 };
for (const [index, [first, next]] of corrected.entries()) {
  const pair = { source: first.source, target: first.target };
  const learnt = { ...model, adapter: join(folder, String(index)) };
  await engine.learn(learnt, { ...PAIR, pairs: [pair], mark: 1 });
  const examples = chooseExamples(next.source, {
    closest: () => [],
    latestWith: (word) => (lowerWords(pair.source).includes(word) ? [pair] : []),
  });
  const [[without], [after]] = [
    await engine.translate(model, [next.source], PAIR),
    await engine.translate(learnt, [next.source], { ...PAIR, examples: [examples] }),
  ];
  right.before += Number(has(without.text, next.term));
  right.after += Number(has(after.text, next.term));
  if (values.verbose) console.log(has(after.text, next.term) ? '✓' : '✗', first.word, first.term, '|', after.text);
}
console.log(`${corrected.length} corrected terms. Right next time: ${right.before} without learning, ${right.after} with it.`);
engine.stop();
rmSync(folder, { recursive: true });
