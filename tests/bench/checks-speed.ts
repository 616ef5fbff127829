// The report and the live checks on 50,000 translated segments with thousands of repeats.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { openWorkbench } from '../../electron/workbench/workbench.ts';
import { corpus } from '../support/data.ts';

/** `dictionary` is the folder of an installed German dictionary. */
const { values } = parseArgs({ options: { dictionary: { type: 'string' } } });
const home = mkdtempSync(join(tmpdir(), 'tulka-checks-'));
if (values.dictionary) cpSync(values.dictionary, join(home, 'dictionaries/de'), { recursive: true });

const [sources, targets] = ['en', 'de'].map((language) =>
  ['help', 'ui']
    .flatMap((set) => corpus(`libreoffice-${set}-en-de/train.${language}`))
    .map((line) => line.replace(/[&<\p{Cc}]/gu, '_')),
);
const units = Array.from({ length: 50_000 }, (_, id) => {
  const at = id % 10 === 0 ? 0 : id % sources.length;
  return `<trans-unit id="${id}"><source>${sources[at]}</source><target>${targets[at]}</target></trans-unit>`;
});
const path = join(home, 'large.xlf');
writeFileSync(
  path,
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body>${units.join('\n')}</body></file></xliff>`,
);

const { api, onEvent, close } = await openWorkbench({ home });
const resultOf = async (started) => {
  const { id } = await started;
  const job = await new Promise((resolve) =>
    onEvent(({ job }) => job?.id === id && job.state !== 'running' && resolve(job)),
  );
  if (job.state !== 'done') throw new Error(job.cause);
  return job.result;
};
const { projectId } = await resultOf(api.createProject({ from: 'en', to: 'de', paths: [path] }));
const { project } = await api.openProject({ projectId });
const rows = await api.listSegments({ documentId: project.documents[0].id, start: 0, count: 1000 });

for (const size of [1, 25]) {
  const times = [];
  for (let start = 0; times.length < 40; start += size) {
    const segments = rows.slice(start, start + size).map(({ id, target }) => ({ segmentId: id, target }));
    const began = performance.now();
    await api.checkSegments({ projectId, segments });
    times.push(performance.now() - began);
  }
  console.log(
    `Live, ${size} at a time: ${times.sort((a, b) => a - b)[37].toFixed(1)} ms at the 95th percentile`,
  );
}

const delay = monitorEventLoopDelay({ resolution: 1 });
let [first, findings] = [0, 0];
const began = performance.now();
onEvent((event) => {
  if (event.type !== 'flagged') return;
  first ||= performance.now() - began;
  for (const segment of event.segments) findings += segment.findings.length;
});
delay.enable();
await resultOf(api.checkProject({ projectId, ticket: '' }));
console.log(
  `Report: first findings in ${Math.round(first)} ms, all ${findings} in ${Math.round(performance.now() - began)} ms; longest pause of the main process ${Math.round(delay.max / 1e6)} ms`,
);
await close();
rmSync(home, { recursive: true });
