import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseTagged } from '../../electron/formats/notation.ts';
import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { readReview } from '../../electron/formats/review/read.ts';
import { judgeRow } from '../../electron/formats/review/row.ts';
import { writeReview } from '../../electron/formats/review/write.ts';
import { DATA } from '../support/data.ts';
import { fixturesOf, partOf } from '../support/docx.ts';
import { testContract, translated } from '../support/filter-contract.ts';
import { scratch } from '../support/scratch.ts';

const SAMPLES = ['docx', 'pptx', 'xlsx', 'odt'].flatMap((kind) =>
  readdirSync(join(DATA, 'formats', kind)).map((name) => ({
    kind,
    name,
    bytes: readFileSync(join(DATA, 'formats', kind, name)),
  })),
);
/** LibreOffice refuses it as it comes, for it has no manifest. */
const UNREADABLE = 'ttk-test_inline.odt';
/** What LibreOffice shows that is no text of the file's: the picture of an embedded workbook, and a time of day. */
const NOT_TEXT = {
  'okapi-OpenXML_text_reference_v1_2.docx': 'Chart Column below these values',
  'okapi-odttest.odt': 'nachm vorm',
};

for (const { kind, name, bytes } of SAMPLES) {
  const options = kind === 'docx' ? { fixtures: fixturesOf } : { merges: true, isName: (unit) => unit.note };
  testContract(name, bytes, { ...options, runs: 1 });
}

const profile = `-env:UserInstallation=${pathToFileURL(scratch())}`;
const convert = (paths, format, folder) =>
  execFileSync('soffice', [profile, '--headless', '--convert-to', format, '--outdir', folder, ...paths]);

test('LibreOffice opens every pseudo-translated file, and shows no word that was left out', async () => {
  const folder = scratch();
  const paths = SAMPLES.map(({ kind }, index) => join(folder, `${index}.${kind}`));
  for (const [index, { name, bytes }] of SAMPLES.entries()) {
    const written = await translated(await openFile(name, bytes), pseudo);
    expect(Object.keys(unzipSync(written))).toEqual(Object.keys(unzipSync(bytes)));
    writeFileSync(paths[index], written);
  }
  convert(paths, 'pdf', folder);
  for (const [index, { kind, name }] of SAMPLES.entries()) {
    if (name === UNREADABLE) continue;
    const text = execFileSync('pdftotext', [join(folder, `${index}.pdf`), '-'], { encoding: 'utf8' });
    // LibreOffice also shows tracked deletions, which are not translated.
    const deleted =
      kind === 'docx' && partOf(readFileSync(paths[index])).match(/(?<=<w:delText[^>]*>)[^<]*/g);
    const allowed = `${deleted} ${NOT_TEXT[name]}`;
    // Placeholders stay as they are. A line may break inside one.
    const words = text.replace(/\{\s*\w+\s*\}/g, '').match(/[A-Za-z]{4,}/g) ?? [];
    expect
      .soft(
        words.filter((word) => !allowed.includes(word)),
        name,
      )
      .toEqual([]);
  }
});

test('a review table that LibreOffice has saved reads back unchanged', async () => {
  const texts = ['اضغط <1>Save</1> الآن<2/>', ' a\tb\nc\u00add\u2011e\u00a0f  g ', ''];
  const rows = texts.map((text, number) => ({
    key: `${number}`,
    number,
    source: parseTagged('Press <1>Save</1><2/>'),
    target: parseTagged(text),
    status: 'Draft',
  }));
  const [path, folder] = [join(scratch(), 'review.docx'), scratch()];
  writeFileSync(
    path,
    writeReview({ project: 'p', title: 'T', from: 'en', to: 'ar', documents: [{ name: 'a', rows }] }),
  );
  convert([path], 'docx:MS Word 2007 XML', folder);
  const returned = await readReview(readFileSync(join(folder, 'review.docx')));
  expect(returned.map((row) => judgeRow(row, 'p', rows[row.key]).kind)).toEqual(rows.map(() => 'unchanged'));
});
