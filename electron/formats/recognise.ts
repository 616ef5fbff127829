const OLE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';
/** An IDML package starts with a part, not compressed, that names its type. */
const IDML_TYPE = 'application/vnd.adobe.indesign-idml-package';
const START_BYTES = 200;

const saveAs = (program: string, format: string): string =>
  `Open it in ${program} or LibreOffice and save it as ${format}.`;

const ADVICE = {
  pdf: 'It is a PDF. Ask for the document that it was made from, or open it in Word and save it as DOCX.',
  rtf: `It is an RTF document. ${saveAs('Word', 'DOCX')}`,
  doc: `It is in an old Office format, such as DOC. ${saveAs('Word', 'DOCX')}`,
  xls: `It is in an old Office format, XLS. ${saveAs('Excel', 'XLSX')}`,
  ppt: `It is in an old Office format, PPT. ${saveAs('PowerPoint', 'PPTX')}`,
  idml: 'It is an InDesign IDML package. Ask for it as XLIFF, or convert it to XLIFF with Okapi Rainbow, Trados or memoQ.',
  sdltb:
    'It is a MultiTerm termbase (SDLTB). Export it from MultiTerm as XML or TBX, and import that as a glossary.',
};

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, START_BYTES));

export function isZip(bytes: Uint8Array): boolean {
  return startOf(bytes).startsWith('PK\x03\x04');
}

/** Why a file that should be text or XML is plainly not, if it is not. */
export function whyNotText(start: Uint8Array): string | undefined {
  if (isZip(start)) return 'It is a zip package, such as a DOCX or an XLSX. It is misnamed.';
  if (startOf(start).startsWith('SQLite format 3\0'))
    return 'It is a database, such as an SDLTM. It is misnamed.';
  return conversionAdvice(start);
}

function oleAdvice(bytes: Uint8Array): string {
  const hasStream = (name: string): boolean =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(name, 0, 'utf16le');
  if (hasStream('EncryptedPackage')) {
    return 'It is protected by a password. Open it in Office, remove the password and save it again.';
  }
  if (hasStream('WordDocument')) return ADVICE.doc;
  if (hasStream('PowerPoint Document')) return ADVICE.ppt;
  return hasStream('Workbook') ? ADVICE.xls : ADVICE.doc;
}

/** What to do with a file of a kind that no filter reads. Its content tells, or else its `extension`. */
export function conversionAdvice(bytes: Uint8Array, extension = ''): string | undefined {
  const start = startOf(bytes);
  if (start.startsWith('%PDF-')) return ADVICE.pdf;
  if (start.startsWith('{\\rtf')) return ADVICE.rtf;
  if (start.startsWith(OLE)) return oleAdvice(bytes);
  if (isZip(bytes) && start.includes(IDML_TYPE)) return ADVICE.idml;
  if (/^.{4}Standard (?:Jet|ACE) DB/s.test(start)) return ADVICE.sdltb;
  return Object.hasOwn(ADVICE, extension) ? ADVICE[extension as keyof typeof ADVICE] : undefined;
}
