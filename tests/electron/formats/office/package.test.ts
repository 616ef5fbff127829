import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openFile } from '../../../../electron/formats/open.ts';
import { docx, paragraph } from '../../../support/docx.ts';
import { sourcesIn, withTargets } from '../../../support/filter-contract.ts';
import { drawingParagraph, odt, pptx, shape, slide, xlsx } from '../../../support/office.ts';

/** Each with a part that is read after the main one. */
const FILES = {
  docx: [docx('', { header: paragraph('Hello') }), 'word/header.xml'],
  pptx: [pptx(slide('slide.xml', shape(drawingParagraph('Hello')))), 'slide.xml'],
  xlsx: [xlsx([{ rows: [['Hello']] }]), 'strings.xml'],
  odt: [odt('', { styles: '<text:p>Hello</text:p>' }), 'styles.xml'],
};
const KINDS = Object.keys(FILES);
const withPart = (bytes, name, content) => zipSync({ ...unzipSync(bytes), [name]: content });

test.each(KINDS)('says what a file named .%s really is', async (named) => {
  for (const kind of KINDS.filter((kind) => kind !== named)) {
    await expect(openFile(`a.${named}`, FILES[kind][0])).rejects.toThrow(`Rename it to end in .${kind}.`);
  }
});

test.each(KINDS)('refuses an unsafe .%s', async (kind) => {
  const [bytes, part] = FILES[kind];
  const open = (name, text) => openFile(`a.${kind}`, withPart(bytes, name, strToU8(text)));
  await expect(open(part, '<!DOCTYPE a [<!ENTITY b SYSTEM "b.txt">]><a>&b;</a>')).rejects.toThrow('entities');
  await expect(open(part, '<a>'.repeat(201))).rejects.toThrow('200 deep');
  await expect(open('../a.xml', '<a/>')).rejects.toThrow('leads out of the package');
  const bomb = Buffer.from(bytes);
  bomb.writeUInt32LE(5e8, bomb.lastIndexOf(part) - 22);
  await expect(openFile(`a.${kind}`, bomb)).rejects.toThrow('more than 100 MB');
});

test.each(KINDS)('reads and writes a part of a .%s in UTF-16', async (kind) => {
  const [bytes, part] = FILES[kind];
  const text = Buffer.from(unzipSync(bytes)[part]).toString().replace('UTF-8', 'UTF-16');
  const written = await withTargets(
    `A.${kind.toUpperCase()}`,
    withPart(bytes, part, Buffer.from(`\ufeff${text}`, 'utf16le')),
    ['Žąsis'],
  );
  expect(await sourcesIn(`a.${kind}`, written)).toEqual(['Žąsis']);
});

test('refuses an ODT with a password, and a spreadsheet named as one', async () => {
  const [bytes] = FILES.odt;
  const manifest = strToU8('<m:manifest xmlns:m="urn:m"><m:encryption-data/></m:manifest>');
  await expect(openFile('a.odt', withPart(bytes, 'META-INF/manifest.xml', manifest))).rejects.toThrow(
    'password',
  );
  const sheet = strToU8('<document-content><body><spreadsheet/></body></document-content>');
  await expect(openFile('a.odt', withPart(bytes, 'content.xml', sheet))).rejects.toThrow('save it as XLSX');
});
