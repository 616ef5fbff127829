import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseTagged as seg } from '../../../electron/formats/notation.ts';
import { readReview } from '../../../electron/formats/review/read.ts';
import { belongsTo, judgeRow } from '../../../electron/formats/review/row.ts';
import { writeReview } from '../../../electron/formats/review/write.ts';
import { segmentOf } from '../../../electron/formats/segment.ts';
import { docx, paragraph, partOf, run } from '../../support/docx.ts';
import { carelessTargets } from '../../support/segments.ts';

const row = (number, source, target) => ({ key: `k${number}`, number, source, target, status: 'Draft' });
const ROWS = [
  row(1, seg('Press <1>Save</1><2/>'), seg('<1>Speichern</1> drücken<2/> ')),
  row(2, seg('Hello'), seg('Hallo')),
];
const write = (rows, to = 'de') =>
  writeReview({ project: 'p', title: 'Manual', from: 'en', to, documents: [{ name: 'a.docx', rows }] });
const BODY = partOf(write(ROWS)).match(/<w:body>(.*)<\/w:body>/s)[1];
const [HEADER, FIRST, SECOND] = BODY.match(/<w:tr>.*?<\/w:tr>/gs);
const table = (...rows) => `<w:tbl>${rows.join('')}</w:tbl>`;
const withTarget = (row, content) => {
  let index = 0;
  return row.replace(/<w:tc>.*?<\/w:tc>/gs, (cell) => (index++ === 2 ? `<w:tc>${content}</w:tc>` : cell));
};
const judgeFirst = async (text, now = ROWS[0]) => {
  const [returned] = await readReview(
    docx(table(withTarget(FIRST, paragraph(run(text.replaceAll('<', '&lt;')))))),
  );
  return judgeRow(returned, 'p', now);
};

test('a file that nobody edited changes nothing, whatever its text', async () => {
  const targets = fc.tuple(
    carelessTargets,
    fc.constantFrom('', ' <1> ', '\t\n\u00ad\u2011', '\u200e', 'e\u0301\r\n'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(targets, { minLength: 1 }),
      fc.constantFrom('de', 'ar'),
      async (targets, to) => {
        const rows = targets.map(([runs, text], index) =>
          row(index, seg('Source'), segmentOf([...runs, text])),
        );
        const returned = await readReview(write(rows, to));
        const later = (index) => ({ ...rows[index], target: ['Changed since'] });
        expect(returned.map((one, index) => judgeRow(one, 'p', later(index)).kind)).toEqual(
          rows.map(() => 'unchanged'),
        );
      },
    ),
    { numRuns: 20 },
  );
});

test('reads tracked changes as accepted, with comments, in any order of rows', async () => {
  const edited = paragraph(
    `<w:del><w:r><w:delText>Hallo</w:delText></w:r></w:del><w:ins>${run('Guten Tag')}</w:ins>`,
    '<w:r><w:commentReference w:id="7"/></w:r>',
  );
  const deleted = FIRST.replace('<w:tr>', '<w:tr><w:trPr><w:del/></w:trPr>');
  const comments = `<w:comment w:id="7" w:author="Reviewer">${paragraph('Too')}${paragraph('casual')}</w:comment>`;
  const rows = await readReview(
    docx(table(HEADER, withTarget(SECOND, `${edited}<w:p/>`), deleted, FIRST), { comments }),
  );
  expect(rows.map(({ key }) => key)).toEqual(['k2', 'k1']);
  expect(rows[0].comments).toEqual([{ author: 'Reviewer', text: 'Too\ncasual' }]);
  expect(judgeRow(rows[0], 'p', ROWS[1])).toEqual({ kind: 'changed', target: ['Guten Tag'] });
  expect(judgeRow(rows[1], 'p', ROWS[0])).toEqual({ kind: 'unchanged' });
});

test('takes moved tags, and tells when the translator changed the segment too', async () => {
  const text = 'Drücke<2/> <1>Speichern</1>';
  expect(await judgeFirst(text)).toEqual({ kind: 'changed', target: seg(`${text} `) });
  expect((await judgeFirst(text, { ...ROWS[0], target: ['Anders'] })).kind).toBe('conflict');
  expect((await judgeFirst(text, { ...ROWS[0], source: ['Press'] })).problem).toMatch('split, merged');
});

test.each([
  ['<1>Speichern/1> drücken<2/>', '</1> was deleted or damaged'],
  ['<1>Speichern</1><2/><3/>', '<3/>, which the source lacks'],
  ['</1>Speichern<1><2/>', 'out of order'],
  ['<1>Speichern</1><2/><2/>', 'repeated'],
  ['<1>Speichern</1><2/>< 2/>', 'damaged tag'],
  [' ', 'emptied'],
])('reports %s', async (text, problem) => {
  expect(await judgeFirst(text)).toEqual({
    kind: 'problem',
    problem: expect.stringContaining(problem),
    text,
  });
});

test('text that looks like a tag stays text', async () => {
  const rows = [row(1, ['Type <1>'], ['Tippe <1>'])];
  const bytes = write(rows);
  const edited = zipSync({
    ...unzipSync(bytes),
    'word/document.xml': strToU8(partOf(bytes).replace('Tippe', 'Gib')),
  });
  expect(judgeRow((await readReview(edited))[0], 'p', rows[0]).target).toEqual(['Gib <1>']);
});

test('follows a column that was added, and reports rows that lost their cells or code', async () => {
  const widen = (row) => row.replace('</w:tc>', '</w:tc><w:tc><w:p/></w:tc>');
  const rows = await readReview(
    docx(table(widen(HEADER), widen(FIRST), SECOND, widen(SECOND.replace('~', '')))),
  );
  const verdicts = rows.map((one, index) => judgeRow(one, 'p', ROWS[index]));
  expect(verdicts.map(({ kind, problem }) => problem ?? kind).join()).toMatch(
    /^unchanged,Its cells.*,The code/,
  );
});

test('knows another project’s file, and refuses any other document', async () => {
  const [first] = await readReview(write(ROWS));
  expect([belongsTo(first, 'p'), belongsTo(first, 'q')]).toEqual([true, false]);
  await expect(readReview(docx(paragraph('Hello')))).rejects.toThrow('not a review table');
});
