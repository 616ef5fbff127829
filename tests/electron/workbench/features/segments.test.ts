import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmentOf } from '../../../../electron/formats/segment.ts';
import { bench, file, xliff } from '../harness.ts';

test('typing makes a draft, confirming confirms, and saving the same text changes nothing', async () => {
  const { api, open, events } = await bench();
  const [segmentId] = (await open(file('a.txt', 'Hello.'))).ids;
  const save = (...target) => api.saveSegment({ segmentId, target });
  await expect(api.confirmSegment({ segmentId, target: [''] })).rejects.toThrow('no translation');
  expect(await save('Hal', 'lo')).toMatchObject({ target: ['Hallo'], status: 'draft', origin: 'typed' });
  expect((await api.confirmSegment({ segmentId, target: ['Hallo.'] })).status).toBe('confirmed');
  expect(events.at(-1)).toMatchObject({ type: 'project', project: { progress: { confirmed: 1 } } });
  expect((await save('Hallo.')).status).toBe('confirmed');
  expect((await save('Hallo!')).status).toBe('draft');
  expect(await save(' ')).toMatchObject({ target: [' '], status: 'empty' });
  expect((await save()).status).toBe('empty');
});

test('any target comes back as it was typed', async () => {
  const { api, open } = await bench();
  const { documentId, ids } = await open(file('a.txt', 'Hello.'));
  const tag = fc.record({ kind: fc.constantFrom('open', 'close', 'standalone'), id: fc.nat(9) });
  const run = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\0', '\ud800', '<1>'), tag);
  await fc.assert(
    fc.asyncProperty(fc.array(run), async (target) => {
      await api.saveSegment({ segmentId: ids[0], target });
      const [stored] = await api.listSegments({ documentId, start: 0, count: 1 });
      expect(stored.target).toEqual(segmentOf(target));
    }),
    { numRuns: 40 },
  );
});

test('a confirm outlives a process that is killed straight after it', async () => {
  const { open, close, home } = await bench();
  const { documentId, ids } = await open(file('a.txt', 'Hello.'));
  await close();
  const script = `
    import { openWorkbench } from '${new URL('../../../../electron/workbench/workbench.ts', import.meta.url)}';
    const { api } = await openWorkbench({ home: ${JSON.stringify(home)} });
    await api.confirmSegment({ segmentId: ${ids[0]}, target: ['Hallo.'] });
    process.kill(process.pid, 'SIGKILL');`;
  spawnSync(process.execPath, [file('crash.mjs', script)]);
  const { api } = await bench({ home });
  expect(await api.listSegments({ documentId, start: 0, count: 1 })).toMatchObject([
    { target: ['Hallo.'], status: 'confirmed' },
  ]);
});

test('the next unconfirmed segment is found across documents, past locked ones', async () => {
  const { api, open } = await bench();
  const units = `<trans-unit id="1"><source>One</source></trans-unit>
    <trans-unit id="2" translate="no"><source>Two</source><target>Zwei</target></trans-unit>
    <trans-unit id="3"><source>Three</source><target state="final">Drei</target></trans-unit>`;
  const { project, segments, ids } = await open(file('a.xlf', xliff(units)), file('b.txt', 'Four'));
  const locked = segments.find((segment) => segment.locked);
  await expect(api.saveSegment({ segmentId: locked.id, target: ['2'] })).rejects.toThrow('locked');

  const next = await api.findUnconfirmed({ afterSegmentId: ids[0] });
  expect(next).toMatchObject({ documentId: project.documents[1].id, index: 0 });
  await api.confirmSegment({ segmentId: next.segmentId, target: ['Vier'] });
  expect(await api.findUnconfirmed({ afterSegmentId: next.segmentId })).toMatchObject({ segmentId: ids[0] });
  await api.confirmSegment({ segmentId: ids[0], target: ['Eins'] });
  expect(await api.findUnconfirmed({ afterSegmentId: ids[0] })).toBeNull();
});
