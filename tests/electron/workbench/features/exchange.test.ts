import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { formatTagged } from '../../../../electron/formats/notation.ts';
import { paragraph, sdlproj, sdlxliff, unitsIn } from '../../../support/bilingual.ts';
import { scratch } from '../../../support/scratch.ts';
import { bench, file, xliff } from '../harness.ts';

test('a review comes back beside the work that was done meanwhile', async () => {
  const { api, open, done, confirm } = await bench();
  const sources = ['One <g id="9">cat</g>', 'Two', 'Three', 'Four', 'Five', 'Six <x id="1"/> hens'];
  const units = sources.map((source, id) => `<trans-unit id="${id}"><source>${source}</source></trans-unit>`);
  const source = file('a.xlf', xliff(units.join('')));
  const { projectId, documentId, ids } = await open(source);
  const sent = ['Eine <1>Katze</1>', 'Zwei', 'Drei', 'Vier', 'Fünf', 'Sechs <1/> Hennen'];
  for (const [index, target] of sent.entries()) await confirm(ids[index], target);
  const segments = () => api.listSegments({ documentId, start: 0, count: 10 });
  const targets = async () => (await segments()).map(({ target }) => formatTagged(target));
  const send = async (format) => {
    const path = join(scratch(), basename(await api.proposeReviewPath({ projectId, format })));
    await done(api.exportReview({ projectId, format, path }));
    return readFileSync(path);
  };
  const compare = async (path) => (await done(api.readReview({ projectId, path }))).findings;
  await expect(api.exportReview({ projectId, format: 'xliff', path: source })).rejects.toThrow(
    'is a source file',
  );

  const returned = file(
    'back.xlf',
    String(await send('xliff'))
      .replace('Katze</g></target>', 'Mieze</g></target><note from="Editor">Softer</note>')
      .replace('Zwei', 'Zwo')
      .replace('Drei', 'Dreie')
      .replace('translated">Vier', 'signed-off">Vier')
      .replace('Sechs <x id="1"/>', '6'),
  );
  await confirm(ids[1], 'Beide');
  await confirm(ids[4], 'Fünfe');
  const findings = await compare(returned);
  expect(findings.map(({ where, isConflict, problem }) => [where, isConflict, problem])).toEqual([
    ['Segment 1', false, undefined],
    ['Segment 2', true, undefined],
    ['Segment 3', false, undefined],
    ['Segment 4', false, undefined],
    ['Segment 6', false, 'Its tag <1/> was deleted or damaged.'],
  ]);

  await confirm(ids[2], 'Noch neuer');
  const edits = findings.flatMap(({ edit, isConflict }) => (isConflict ? [] : edit));
  expect(await api.takeReview({ projectId, edits })).toBe(2);
  const own = [sent[0], 'Beide', 'Noch neuer', 'Vier', 'Fünfe', sent[5]];
  expect(await targets()).toEqual(own.with(0, 'Eine <1>Mieze</1>'));
  const after = await segments();
  expect(after[3].status).toBe('reviewed');
  expect(after.flatMap(({ comments }) => comments.map(({ text }) => text))).toEqual([
    'Editor: Softer',
    'The reviewer wrote: 6 Hennen',
  ]);
  await api.undo({ projectId });
  expect(await targets()).toEqual(own);

  const parts = unzipSync(await send('docx'));
  parts['word/document.xml'] = strToU8(strFromU8(parts['word/document.xml']).replace('Beide', 'Alle zwei'));
  expect(await compare(file('back.docx', zipSync(parts)))).toMatchObject([
    { edit: { segmentId: ids[1], change: { target: ['Alle zwei'], status: 'reviewed' }, comments: [] } },
  ]);
  const other = readFileSync(returned, 'utf8').replace(/(?<=id="\d+-)..../g, '0000');
  await expect(compare(file('other.xlf', other))).rejects.toThrow(
    'other.xlf was exported from another project',
  );
});

test('all of a project’s documents go into one zip, each as its client’s tool expects it', async () => {
  const { api, done, confirm } = await bench();
  const parts = {
    'a.sdlproj': sdlproj('de-DE'),
    'de-DE/a.sdlxliff': sdlxliff(paragraph('One')),
    'a.sdltm': '',
  };
  const job = file(
    'job.sdlppx',
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
  const paths = [job, file('a.pot', 'msgid "Two"\nmsgstr ""'), file('A.po', 'msgid "Three"\nmsgstr ""')];
  const { projectId, memoryPackages } = await done(api.createProject({ from: 'en', to: 'de', paths }));
  expect(memoryPackages).toEqual([job]);
  const documentId = (await api.openProject({ projectId })).project.documents[0].id;
  expect(basename((await api.summariseExport({ documentId })).path)).toBe('job.de.sdlrpx');
  const [{ id: segmentId }] = await api.listSegments({ documentId, start: 0, count: 1 });
  await confirm(segmentId, 'Eins');
  await api.saveComment({ segmentId, text: 'Or Ein?' });

  const path = join(scratch(), basename((await api.summariseExport({ projectId })).path));
  const { summary } = await done(api.exportDocument({ projectId, path, rest: 'source' }));
  const files = unzipSync(readFileSync(path));
  expect([basename(path), ...Object.keys(files)]).toEqual(['job.de.zip', 'job.sdlrpx', 'a.po', 'A (2).po']);
  expect(summary).toEqual({ confirmed: 1, drafts: 0, suggested: 0, empty: 2 });
  expect(await unitsIn('job.sdlrpx', files['job.sdlrpx'])).toMatchObject([
    { target: 'Eins', state: 'confirmed', note: 'Or Ein?' },
  ]);
  await done(api.exportDocument({ documentId, path, rest: 'source', comments: false }));
  expect((await unitsIn('job.sdlrpx', readFileSync(path)))[0].note).toBeUndefined();
});
