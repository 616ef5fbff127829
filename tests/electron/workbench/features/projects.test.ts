import { expect, test } from 'vitest';
import { bench, file, holds } from '../harness.ts';

test('lists projects with their progress, and comes back to the same place', async () => {
  const { api, open, close, home } = await bench();
  await open(file('other.txt', 'Hello.'));
  const { projectId, documentId, ids } = await open(
    file('lease.txt', 'The house is red. It is old.\n\nSign here.'),
  );
  await api.confirmSegment({ segmentId: ids[0], target: ['Das Haus ist rot.'] });
  await api.saveSegment({ segmentId: ids[1], target: ['Es ist'] });
  await api.moveCursor({ segmentId: ids[1] });
  await api.renameProject({ projectId, name: `Robert'); --` });
  await close();

  const again = (await bench({ home })).api;
  expect(await again.listProjects()).toMatchObject([
    { name: `Robert'); --`, progress: { segments: 3, confirmed: 1, drafts: 1, words: 9, confirmedWords: 4 } },
    { name: 'other' },
  ]);
  expect(await again.getLastProject()).toBe(projectId);
  expect((await again.openProject({ projectId })).cursor).toEqual({
    segmentId: ids[1],
    documentId,
    index: 1,
  });
  await again.closeProject();
  expect(await again.getLastProject()).toBeNull();
});

test('deleting a project leaves none of its text in the data folder', async () => {
  const { api, open, addModel, idle, home } = await bench();
  await addModel();
  await open(file('kept.txt', 'Public notice.'));
  const { projectId, ids } = await open(file('zebrafile.txt', 'The zebrasource is red.'));
  await idle();
  await api.loadGlossary({ projectId, path: file('terms.csv', 'zebraterm,Wort') });
  await api.saveSegment({ segmentId: ids[0], target: ['zebradraft'] });
  await api.confirmSegment({ segmentId: ids[0], target: ['zebratarget'] });
  expect(holds(home, 'zebra')).toBe(true);

  await api.deleteProject({ projectId });
  expect(holds(home, 'zebra')).toBe(false);
  expect(holds(home, 'Public notice.')).toBe(true);
  expect(await api.getEngineStatus()).toEqual({ state: 'closed' });
  await expect(api.openProject({ projectId })).rejects.toThrow('no longer exists');
});

test('removing a document deletes its text, but not what another document repeats', async () => {
  const { api, open, addModel, idle, suggestions, home } = await bench();
  await addModel();
  const { project, projectId, ids } = await open(
    file('a.txt', 'The house'),
    file('b.txt', 'The house\n\nThe zebra'),
  );
  await idle();
  const [last] = await api.listSegments({ documentId: project.documents[1].id, start: 1, count: 1 });
  await api.moveCursor({ segmentId: last.id });

  await api.removeDocument({ documentId: last.documentId });
  expect(holds(home, 'zebra')).toBe(false);
  expect(await suggestions(ids)).toEqual(['Das Haus']);
  expect((await api.openProject({ projectId })).cursor.segmentId).toBe(ids[0]);
});
