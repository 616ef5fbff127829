import { expect, test } from 'vitest';
import { plainText } from '../../electron/formats/segment.ts';
import { bench, RESOURCES } from '../electron/workbench/harness.ts';
import { realModel } from '../support/real-models.ts';

test('with T5-small, the sample project shows the glossary correcting place names', async () => {
  const { api, done, idle } = await bench({ resources: RESOURCES });
  const { project } = await api.openProject({ projectId: await api.getLastProject() });
  await done(api.importModel({ path: await realModel('t5-small') }));
  await idle();
  const segments = await api.listSegments({ documentId: project.documents[0].id, start: 0, count: 100 });
  const suggestions = await api.listSuggestions({ segmentIds: segments.map(({ id }) => id) });
  expect(suggestions).toHaveLength(segments.length);

  const corrected = suggestions.flatMap(({ suggestion: { target, edits } }) =>
    edits.map(({ start, end }) => plainText(target).slice(start, end)),
  );
  expect(corrected).toEqual(expect.arrayContaining(['Helgoland', 'Hameln', 'Braunschweig']));
});
