import { expect, test } from 'vitest';
import { formatTagged } from '../../../electron/formats/notation.ts';
import { bench, EN_DE, RESOURCES, sourcesIn } from './harness.ts';

test('the first run opens a sample project with formatting and a glossary, which exports', async () => {
  const { api, exported } = await bench({ resources: RESOURCES });
  const { project } = await api.openProject({ projectId: await api.getLastProject() });
  const documentId = project.documents[0].id;
  const segments = await api.listSegments({ documentId, start: 0, count: 100 });
  const sources = segments.map(({ source }) => formatTagged(source));
  expect(project).toMatchObject(EN_DE);
  expect(sources).toContain('This tour takes you from the coast to the mountains in <1>eight days</1>.');

  const hits = await Promise.all(segments.map(({ id }) => api.findGlossaryHits({ segmentId: id })));
  expect(new Set(hits.flat().map((hit) => hit.source)).size).toBe(project.glossaries[0].entries);

  await api.confirmSegment({ segmentId: segments[0].id, target: ['Mit dem Zug'] });
  const { path } = await exported(documentId, 'out.docx');
  expect(await sourcesIn(path)).toEqual(['Mit dem Zug', ...sources.slice(1)]);
});

test('a deleted sample does not come back', async () => {
  const first = await bench({ resources: RESOURCES });
  await first.api.deleteProject({ projectId: await first.api.getLastProject() });
  await first.close();
  const { api } = await bench({ resources: RESOURCES, home: first.home });
  expect(await api.listProjects()).toEqual([]);
  expect(await api.getLastProject()).toBeNull();
});

test('every function refuses an argument of the wrong kind, in one line', async () => {
  const { api } = await bench();
  for (const [name, call] of Object.entries(api)) {
    await expect(call('text')).rejects.toThrow(new RegExp(`^${name}: [^\\n]+$`));
  }
});

test.each([
  [{ ...EN_DE, paths: ['relative.txt'] }, 'not a file on this computer'],
  [{ ...EN_DE, paths: [] }, 'Choose at least one file.'],
  [{ from: 'en', to: 'de de', paths: ['/a.txt'] }, '“de de” is not a language code'],
  [{ ...EN_DE, name: ' ', paths: ['/a.txt'] }, 'A project needs a name'],
])('a project from %o is refused', async (input, message) => {
  await expect((await bench()).api.createProject(input)).rejects.toThrow(message);
});

test('settings outlast a restart, and a closed workbench takes no calls', async () => {
  const { api, close, home, events } = await bench();
  await api.changeSettings({ theme: 'dark' });
  await api.changeSettings({ device: 'cpu', keys: 'memoq' });
  const settings = { device: 'cpu', keys: 'memoq', textSize: 100, theme: 'dark' };
  expect(events.at(-1)).toMatchObject({ type: 'settings', settings });
  await close();
  await expect(api.getSettings()).rejects.toThrow('closing');
  expect(await (await bench({ home })).api.getSettings()).toMatchObject(settings);
});
