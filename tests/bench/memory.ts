// Imports a large memory through the workbench, then times look-up and concordance, and checks look-up against
// exhaustive search. With --home, the TMX file and the data folder are kept there and used again.
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { writeMemory } from '../../electron/formats/memory/write.ts';
import { plainText } from '../../electron/formats/segment.ts';
import { compare } from '../../electron/workbench/memory/fuzzy.ts';
import { foldedWords, maskNumbers } from '../../electron/workbench/memory/words.ts';
import { openWorkbench } from '../../electron/workbench/workbench.ts';
import { dice, pairsOf, pieces, SETS, unitsFrom } from './memory-units.ts';

const { values } = parseArgs({
  options: {
    pair: { type: 'string', default: 'en-de' },
    units: { type: 'string', default: '1000000' },
    queries: { type: 'string', default: '600' },
    set: { type: 'string', default: 'test' },
    home: { type: 'string' },
  },
});
const [from, to] = values.pair.split('-');
const [size, count] = [Number(values.units), Number(values.queries)];
const folder = values.home ?? mkdtempSync(join(tmpdir(), 'tulka-memory-'));
const [tmx, home] = [join(folder, 'memory.tmx'), join(folder, 'home')];
/** Made anew for each use: a million of them on the heap would slow the workbench's garbage collection. */
const units = () => unitsFrom(pairsOf(SETS[values.pair].stored, from, to), size);
const unseen = pairsOf(SETS[values.pair][values.set], from, to);
const roll = dice(values.set === 'test' ? 2 : 3);
const pick = <T>(items: readonly T[]) => items[roll(items.length)];

mkdirSync(folder, { recursive: true });
if (!existsSync(tmx)) {
  const dated = units().map(({ source, target }, index) => ({
    source: [source],
    target: [target],
    author: `translator${index % 12}`,
    created: 1.5e12 + index * 1e5,
    changed: 1.6e12 + index * 1e5,
  }));
  await writeFile(tmx, writeMemory(tmx, dated, { from, to }));
}

const { api, onEvent, close } = await openWorkbench({ home });
async function done(started) {
  const { id } = await started;
  return new Promise((resolve, reject) =>
    onEvent(({ job }) => {
      if (job?.id === id && job.state === 'done') resolve(job.result);
      if (job?.id === id && job.state === 'failed') reject(new Error(job.cause));
    }),
  );
}

/** Of this process, in milliseconds. Unlike the clock, it does not count other programs' work. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function timed(name: string, inputs, work) {
  const [times, spent, results] = [[], [], []];
  for (const input of inputs) {
    const [start, before] = [performance.now(), processorTime()];
    results.push(await work(input));
    times.push(performance.now() - start);
    spent.push(processorTime() - before);
  }
  const at = (all: number[], share: number) =>
    all.toSorted((a, b) => a - b)[Math.ceil(share * all.length) - 1].toFixed(1);
  console.log(
    `${name}: median ${at(times, 0.5)} ms, 95% ${at(times, 0.95)} ms (processor ${at(spent, 0.95)}),`,
    `most ${at(times, 1)} ms, first ${times[0].toFixed(0)} ms`,
  );
  return results;
}

let [memory] = await api.listMemories();
if (!memory) {
  memory = await api.createMemory({ name: 'Large', from, to });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const [start, before] = [performance.now(), processorTime()];
  const { added, known } = await done(api.importMemory({ memoryId: memory.id, path: tmx }));
  const [seconds, held] = [
    (performance.now() - start) / 1000,
    (share) => (delay.percentile(share) / 1e6).toFixed(0),
  ];
  console.log(
    `Import of ${(statSync(tmx).size / 1e6).toFixed(0)} MB: ${seconds.toFixed(1)} s, ${added} added, ${known} repeated`,
  );
  console.log(
    `Main process: ${((processorTime() - before) / 1000).toFixed(1)} s of processor time; held: 95% ${held(95)} ms, 99% ${held(99)} ms, most ${held(100)} ms`,
  );
  console.log(`Database: ${(statSync(join(home, 'tulka.db')).size / 1e6).toFixed(0)} MB`);
}

/** Up to a third of the words are dropped, exchanged or added to. */
function edited(text: string): string {
  const words = pieces(text);
  for (let edits = 1 + roll(words.length / 3); edits > 0; edits--)
    words.splice(
      roll(words.length),
      roll(3) ? 1 : 0,
      ...(roll(3) ? [pick(pieces(pick(unseen).source))] : []),
    );
  return words.join('').trim() || text;
}

// Half are sentences that the memory was not made from. In XLIFF, so that they are not split.
const picked = units()
  .filter((_, index) => index % Math.floor(size / count) === 0)
  .toArray();
const queries = Array.from({ length: count }, (_, index) =>
  index % 2 ? edited(picked[index].source) : pick(unseen).source,
);
const xliff = join(folder, 'queries.xlf');
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
writeFileSync(
  xliff,
  `<xliff version="1.2"><file original="a" source-language="${from}" target-language="${to}"><body>${queries
    .map(
      (text, id) => `<trans-unit id="${id}"><source>${escaped(text)}</source><target>-</target></trans-unit>`,
    )
    .join('')}</body></file></xliff>`,
);
const { projectId } = await done(api.createProject({ from, to, paths: [xliff], memoryId: memory.id }));
const { project } = await api.openProject({ projectId });
const segments = await api.listSegments({ documentId: project.documents[0].id, start: 0, count });
const matches = await timed('Look-up', segments, ({ id }) => api.findMatches({ segmentId: id }));

for (const side of ['source', 'target'] as const) {
  const phrases = Array.from({ length: count }, () => {
    const words = pieces(pick(unseen)[side]);
    const start = roll(words.length);
    return words.slice(start, start + 1 + roll(4)).join('');
  });
  await timed(`Concordance, ${side}`, phrases, (search) =>
    api.searchConcordance({ projectId, side, search, count: 50 }),
  );
  const twos = phrases.flatMap((phrase) => /\p{sc=Han}{2}/u.exec(phrase) ?? []);
  if (twos.length > 0)
    await timed('Concordance, two characters', twos, (search) =>
      api.searchConcordance({ projectId, side, search, count: 50 }),
    );
}
await api.deleteProject({ projectId });
await close();

// Every unit is tried. One that lacks over 31% of a query's words cannot reach 70%, and needs no edit distance.
const numbers = new Map<string, number>();
const numbered = (text: string) =>
  maskNumbers(foldedWords(text)).map((word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1);
const all = [...units()];
const stored = all.map(({ source }) => numbered(source));
let [wanted, found] = [0, 0];
segments.forEach(({ source }, index) => {
  const text = plainText(source).trim();
  const words = numbered(text);
  const has = new Uint8Array(numbers.size);
  for (const word of words) has[word] = 1;
  let best = 0;
  stored.forEach((theirs, at) => {
    let spare = theirs.length - 0.69 * Math.max(words.length, theirs.length);
    for (let place = 0; place < theirs.length && spare >= 0; place++) spare -= 1 - has[theirs[place]];
    if (spare < 0) return;
    const entry = { sourceText: all[at].source.trim(), target: [all[at].target] };
    best = Math.max(best, compare(entry, text, { from, to }).percent);
  });
  if (best < 70) return;
  wanted++;
  if (matches[index][0]?.percent >= best) found++;
});
console.log(`Best matches of 70% or more: ${found} found of ${wanted}`);
if (!values.home) rmSync(folder, { recursive: true });
