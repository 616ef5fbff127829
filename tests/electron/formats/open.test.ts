import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { openFile } from '../../../electron/formats/open.ts';
import { docx, paragraph } from '../../support/docx.ts';

const WORD = docx(paragraph('Hello.'));
const OLE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const repacked = (parts) => zipSync({ ...unzipSync(WORD), ...parts });

/** The document, with another unpacked size declared for its main part. */
function declaringSize(size) {
  const bytes = Buffer.from(WORD);
  bytes.writeUInt32LE(size, bytes.indexOf('word/document.xml') - 8);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
  return bytes;
}

async function encryptedZip() {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { password: 'secret', useWebWorkers: false });
  await zip.add('word/document.xml', new Uint8ArrayReader(strToU8('<a/>')));
  return zip.close();
}

test.each([
  ['empty.docx', '', 'It is empty'],
  ['scan.pdf', '%PDF-1.7', 'It is a PDF.*save it as DOCX'],
  ['scan.docx', '%PDF-1.7', 'It is a PDF'],
  ['letter.doc', '{\\rtf1 Hello}', 'It is an RTF.*save it as DOCX'],
  ['old.doc', OLE, 'old Office format.*save it as DOCX'],
  ['locked.docx', Buffer.concat([OLE, Buffer.from('EncryptedPackage', 'utf16le')]), 'password'],
  ['zipped.docx', await encryptedZip(), 'password'],
  ['photo.png', 'x', 'It opens .docx, .*.xlf, .*.html'],
  ['plain.docx', 'Hello', 'not a zip package'],
  ['word.txt', WORD, 'is a zip package'],
  ['binary.txt', 'a\0\0\0\x01\x02b\0\x03', 'not text'],
  ['huge.txt', Buffer.alloc(21 * 2 ** 20, 'a'), 'larger than 20 MB'],
  ['cut.docx', WORD.subarray(0, 700), 'cut short'],
  ['archive.docx', zipSync({ 'a.txt': strToU8('a') }), 'not a Word document'],
  [
    'sheet.docx',
    repacked({ 'word/document.xml': strToU8('<workbook/>') }),
    'Excel workbook, not a Word document',
  ],
  [
    'broken.docx',
    repacked({ 'word/document.xml': strToU8('<a>\n<b></a>') }),
    'word/document.xml is damaged.*line 2',
  ],
  ['climbing.docx', repacked({ '../a.xml': strToU8('<a/>') }), 'leads out of the package'],
  ['bomb.docx', declaringSize(3e9), 'more than 2 GB'],
  ['large.docx', declaringSize(5e8), 'more than 100 MB of XML'],
  ['lying.docx', declaringSize(10), 'word/document.xml cannot be unpacked'],
  ['laughs.xlf', '<!DOCTYPE xliff [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><xliff>&b;</xliff>', 'entities'],
  ['deep.xlf', '<a>'.repeat(10_000), 'nested over 200 deep'],
  ['cut.xlf', '<xliff version="1.2"><file>', 'cut short'],
  ['words.xlf', 'Hello', 'damaged'],
  ['latin.xlf', Buffer.from('<xliff>\xe9</xliff>', 'latin1'), 'wrong encoding'],
  ['memory.xlf', '<tmx/>', 'not XLIFF'],
  ['old.xlsx', Buffer.concat([OLE, Buffer.from('Workbook', 'utf16le')]), 'XLS.*save it as XLSX'],
  [
    'book.zip',
    zipSync({ mimetype: [strToU8('application/vnd.adobe.indesign-idml-package'), { level: 0 }] }),
    'IDML.*XLIFF',
  ],
  ['book.IDML', WORD, 'IDML.*XLIFF'],
  ['terms.mdb', '\0\x01\0\0Standard Jet DB', 'SDLTB.*Export it from MultiTerm'],
  ['photo.html', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'not text'],
  ['deep.html', '<div>'.repeat(10_000), 'nested over 500 deep'],
  ['deep.md', '> '.repeat(10_000), 'nested over 100 deep'],
  ['long.md', '*a* '.repeat(20_000), 'paragraph of over 50000 characters'],
  ['deep.json', '['.repeat(100_000), 'nested over 200 deep'],
  ['cut.json', '{\n"a": "b', 'damaged or cut short at line 2'],
  ['words.srt', 'Hello', 'no times'],
  ['web.srt', 'WEBVTT\n', 'WebVTT file.*.vtt'],
  ['film.vtt', '1\n00:00:01,000 --> 00:00:02,000\nHello', 'does not start with WEBVTT'],
])('refuses %s', async (name, content, cause) => {
  await expect(openFile(name, Buffer.from(content))).rejects.toThrow(new RegExp(`^${name}: .*${cause}.*$`));
});

test('a damaged byte never changes the text unnoticed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(WORD.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      const outcome = await openFile('a.docx', WORD.with(at, WORD[at] ^ flip)).then(
        (file) => file.units[0].source[0],
        (error) => error.message,
      );
      expect(outcome).toMatch(/^Hello\.$|^a\.docx: Its? /);
    }),
    { numRuns: 200 },
  );
});
