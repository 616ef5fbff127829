// Processor time of the work on a whole Word document. Usage: node tests/bench/projects.ts [segments]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProjectService } from '../../electron/workbench/projects/service.ts';
import { openWorkbench } from '../../electron/workbench/workbench.ts';
import { docx, paragraph } from '../support/docx.ts';

const count = Number(process.argv[2] ?? 25_000);
const home = mkdtempSync(join(tmpdir(), 'tulka-bench-'));
const database = join(home, 'tulka.db');
const { api, onEvent, close } = await openWorkbench({ home });

/** A fifth are repeats. In a revision, every 50th has another last word. */
function version(name: string, revised: boolean) {
  const word = (seed: number) => `w${((seed * 2654435761) % 20_011).toString(36)}`;
  const sentence = (at: number) => {
    const words = Array.from({ length: 12 }, (_, place) =>
      word((at % (0.8 * count)) * (place + 1) + place ** 5),
    );
    return `The ${words.join(' ')} ${word(Math.floor((at % (0.8 * count)) / 7))} ${revised && at % 50 === 0 ? 'changes' : 'stays'}.`;
  };
  const path = join(home, name);
  writeFileSync(path, docx(Array.from({ length: count }, (_, at) => paragraph(sentence(at))).join('')));
  return path;
}

async function done(started) {
  const { id } = await started;
  const job = await new Promise((resolve) =>
    onEvent(
      (event) =>
        event.type === 'job' && event.job.id === id && event.job.state !== 'running' && resolve(event.job),
    ),
  );
  if (job.state !== 'done') throw new Error(job.cause);
  return job.result;
}

/** Child processes are not counted. */
async function timed(label: string, work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${label}: ${((user + system) / 1e6).toFixed(1)} s`);
  return result;
}

const { projectId } = await done(
  api.createProject({ from: 'en', to: 'de', paths: [version('a.docx', false)] }),
);
const documentId = (await api.listProjects())[0].documents[0].id;
const selection = [{ documentId, indexes: Array.from({ length: count / 25 }, (_, at) => at) }];
for (const change of ['Copy source', 'Confirm'] as const)
  await api.changeSelection({ projectId, selection, change });

const service = new ProjectService();
await timed('Analysis, in its own process', async () =>
  service.matches(
    0,
    await service.openMatching({ database, documentIds: [documentId], least: 50, onlyEmpty: false }),
  ),
);
await timed('A part of the preview, in its own process', () =>
  service.layOut({ database, documentId, start: 300, count: 300, plain: false }),
);
const revision = { documentId, path: version('b.docx', true) };
const { seal } = await timed('Comparing a version, in its own process', () =>
  service.summariseUpdate({ ...revision, database }),
);
await timed('Taking it in, in the main process', () => done(api.updateDocument({ ...revision, seal })));
await close();
rmSync(home, { recursive: true, force: true });
