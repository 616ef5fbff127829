import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeGlossary } from '../../electron/formats/glossary/write.ts';
import { openWorkbench } from '../../electron/workbench/workbench.ts';

// Imports a glossary in each format, and prints the time and the longest stall of the main process.
const ENTRIES = 100_000;
const PAIR = { from: 'en', to: 'de' };

const word = (seed: number) =>
  ((seed * 2654435761) % 2 ** 32).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const entries = Array.from({ length: ENTRIES }, (_, at) => ({
  source: at % 2 ? `${word(at)} ${word(at % 999)}` : word(at),
  equivalents: [`Ü${word(at + 1)}`],
  ...(at % 5 === 0 && { note: `A note on ${word(at)}.`, forbidden: [word(at + 2)], kind: 'term' as const }),
}));

const home = mkdtempSync(join(tmpdir(), 'tulka-bench-'));
const { api, onEvent, close } = await openWorkbench({ home });
const next = (test) => new Promise<{ job? }>((resolve) => onEvent((event) => test(event) && resolve(event)));

async function time(name: string, work: () => Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const start = performance.now();
  await work();
  const took = performance.now() - start;
  await sleep(5);
  delay.disable();
  console.log(`${name}: ${took.toFixed(0)} ms, longest stall ${(delay.max / 1e6).toFixed(0)} ms`);
}

writeFileSync(join(home, 'a.txt'), `The ${entries[2].source} is here.`);
const created = next(({ job }) => job && job.state !== 'running');
await api.createProject({ ...PAIR, paths: [join(home, 'a.txt')] });
const { projectId } = (await created).job.result;
let glossaryId: number;
for (const name of ['terms.tbx', 'terms.xlsx', 'terms.csv']) {
  const path = join(home, name);
  writeFileSync(path, await writeGlossary(name, { ...PAIR, entries }));
  await time(
    `Import ${name}`,
    async () => ({ id: glossaryId } = await api.loadGlossary({ projectId, path })),
  );
}
await time('Reload terms.csv', () => api.loadGlossary({ projectId, path: join(home, 'terms.csv') }));
await api.useGlossaries({ projectId, glossaryIds: [glossaryId] });
const { cursor } = await api.openProject({ projectId });
await time('Index', () =>
  Promise.all([next(({ type }) => type === 'suggestionsStale'), api.findGlossaryHits(cursor)]),
);
await time('Add one entry and find it', async () => {
  await api.addGlossaryEntries({ glossaryId, entries: [{ source: 'here', equivalents: ['hier'] }] });
  await api.findGlossaryHits(cursor);
});
await time('Propose entries', async () => {
  const { id } = await api.proposeGlossaryEntries({ projectId });
  await next(({ job }) => job?.id === id && job.state === 'done');
});
await close();
rmSync(home, { recursive: true });
