import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { forkNode } from '../../../../native-engine/service/child.ts';
import { scratch } from '../../../support/scratch.ts';
import { bench, EN_DE, file, until, watched, xliff } from '../harness.ts';

const UNIT = '<trans-unit id="1"><source>Hello</source></trans-unit>';
const lines = (count) =>
  Array.from({ length: count }, (_, index) => `Line number ${index} ends here.`).join('\n\n');

function countRows(home) {
  const db = new Sqlite(join(home, 'tulka.db'), { readonly: true });
  const tables = ['projects', 'documents', 'originals', 'units', 'texts', 'segments'];
  const counts = tables.map((table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
  db.close();
  return counts.reduce((a, b) => a + b);
}

test('each bad file is reported by name, and the rest go in', async () => {
  const { api, done } = await bench();
  const paths = [
    file('cut.docx', 'PK\x03\x04 and no more'),
    file('good.txt', 'Hello.'),
    join(scratch(), 'gone.txt'),
    file('blank.txt', '\n \n'),
    file('french.xlf', xliff(UNIT, 'en', 'fr')),
    file('regional.xlf', xliff(UNIT, 'en-US', 'de-AT')),
    file('undecided.xlf', xliff(UNIT, 'en', 'en')),
  ];
  expect((await done(api.createProject({ ...EN_DE, paths }))).problems).toEqual([
    expect.stringContaining('cut.docx'),
    'gone.txt cannot be read: there is no such file or folder.',
    expect.stringContaining('blank.txt'),
    'french.xlf has French as its target language, but the project is English to German. Give it a project of its own.',
  ]);
  const [{ documents }] = await api.listProjects();
  expect(documents.map(({ name }) => name)).toEqual(['good.txt', 'regional.xlf', 'undecided.xlf']);
});

test('with no readable file there is no project', async () => {
  const { api, ended, home } = await bench();
  const job = await ended(api.createProject({ ...EN_DE, paths: [file('a.xlf', '<xliff')] }));
  expect(job).toMatchObject({ state: 'failed', cause: expect.stringContaining('a.xlf') });
  expect(countRows(home)).toBe(0);
});

test('a project has its memory and its switches from the start, so no model sees a forbidden text', async () => {
  const { launcher, calls } = watched();
  const { api, addModel, done } = await bench({ launcher });
  await addModel();
  const shared = await api.createMemory({ name: 'Client', ...EN_DE });
  const input = { ...EN_DE, paths: [file('a.txt', 'The house.')], memoryId: shared.id };
  await expect(api.createProject({ ...input, to: 'fr' })).rejects.toThrow('Client is English to German');

  const { projectId } = await done(api.createProject({ ...input, suggestions: false, learning: false }));
  const { project } = await api.openProject({ projectId });
  expect(project).toMatchObject({ suggestions: false, learning: false, memory: { id: shared.id } });
  expect(await api.listMemories()).toMatchObject([{ name: 'Client', projects: [{ id: projectId }] }]);
  expect(await api.getEngineStatus()).toMatchObject({ state: 'off' });
  expect(calls('translate')).toEqual([]);
});

test('a bilingual file supplies the languages', async () => {
  const { api } = await bench();
  const text = file('a.txt', 'Hello.');
  expect(await api.readLanguages({ paths: [text] })).toEqual({});
  const paths = [text, file('bad.xlf', '<'), file('B.XLF', xliff(UNIT, 'LT', 'pt-br'))];
  expect(await api.readLanguages({ paths })).toEqual({ from: 'lt', to: 'pt-BR' });
});

test('a long document is stored whole and read by the page, after its file has gone', async () => {
  const { api, open, done, exported } = await bench();
  const { projectId } = await open(file('first.txt', 'Hello.'));
  const text = `${lines(1500)}\n\n${'Filler '.repeat(160_000)}end.`;
  const path = file('long.txt', text);
  await done(api.addDocuments({ projectId, paths: [path] }));
  rmSync(path);
  const [{ documents }] = await api.listProjects();
  expect(await api.listSegments({ documentId: documents[1].id, start: 999, count: 2 })).toMatchObject([
    { index: 999, source: ['Line number 999 ends here.'] },
    { index: 1000, source: ['Line number 1000 ends here.'] },
  ]);
  expect((await exported(documents[1].id, 'long.txt')).text === text).toBe(true);
});

test.each(['cancel', 'quit'])('an import stopped half-way by %s leaves nothing', async (how) => {
  const { api, ended, events, close, home } = await bench();
  const job = await api.createProject({
    ...EN_DE,
    paths: [file('a.txt', 'Hello.'), file('b.txt', lines(20_000))],
  });
  await until(() => events.some((event) => event.type === 'job' && event.job.step === 'Reading b.txt'));
  expect(await api.listJobs()).toMatchObject([{ id: job.id, state: 'running' }]);
  expect(await api.listProjects()).toEqual([]);
  if (how === 'quit') await close();
  else {
    await api.cancelJob({ jobId: job.id });
    expect((await ended(job)).state).toBe('cancelled');
  }
  expect(countRows(home)).toBe(0);
});

test('deleting a project cancels an import into it', async () => {
  const { api, open, ended, home } = await bench();
  const { projectId } = await open(file('a.txt', 'Hello.'));
  const job = await api.addDocuments({ projectId, paths: [file('b.txt', 'Goodbye.')] });
  await api.deleteProject({ projectId });
  expect((await ended(job)).state).toBe('cancelled');
  expect(countRows(home)).toBe(0);
});

test('what a crash left of an import is swept away at the next start', async () => {
  const { open, close, home } = await bench();
  await open(file('a.txt', lines(600)));
  await close();
  const db = new Sqlite(join(home, 'tulka.db'));
  db.exec('UPDATE projects SET complete = 0; UPDATE documents SET complete = 0');
  db.close();
  await bench({ home });
  expect(countRows(home)).toBe(0);
});

test('a file that kills its reader is reported, and the next is still read', async () => {
  const launcher = (script) => {
    const child = forkNode(script);
    const post = (message) =>
      String(message.a[0]).endsWith('fatal.txt') ? child.kill() : child.post(message);
    return { ...child, post };
  };
  const { api, done } = await bench({ launcher });
  const paths = [file('fatal.txt', 'One.'), file('next.txt', 'Two.')];
  const { problems } = await done(api.createProject({ ...EN_DE, paths }));
  expect(problems).toEqual([expect.stringMatching(/^fatal\.txt: .*memory/)]);
});
