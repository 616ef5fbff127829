import { relationshipsOf } from '../relationships.ts';
import type { XmlBudget, XmlDocument } from '../xml/document.ts';
import { childNamed, elementsOf } from '../xml/elements.ts';
import { openPackage, type ZipPackage } from '../zip-package.ts';

export interface XmlPart {
  readonly name: string;
  readonly document: XmlDocument;
}

const MANIFEST = 'META-INF/manifest.xml';
/** By the root of an OOXML package's main part, or what an OpenDocument's body holds. */
const KINDS = {
  document: ['a Word document', 'Rename it to end in .docx.'],
  presentation: ['a PowerPoint presentation', 'Rename it to end in .pptx.'],
  workbook: ['an Excel workbook', 'Rename it to end in .xlsx.'],
  binary: ['a binary Excel workbook', 'Open it in Excel and save it as XLSX.'],
  'opendocument.text': ['an OpenDocument text', 'Rename it to end in .odt.'],
  'opendocument.spreadsheet': ['an OpenDocument spreadsheet', 'Open it in LibreOffice and save it as XLSX.'],
  'opendocument.presentation': [
    'an OpenDocument presentation',
    'Open it in LibreOffice and save it as PPTX.',
  ],
};

/** Opens a package and reads its main part, or says what the package is instead. */
export async function openOffice(
  bytes: Uint8Array,
  wanted: keyof typeof KINDS,
  budget?: XmlBudget,
): Promise<{ zip: ZipPackage; main: XmlPart }> {
  const zip = await openPackage(bytes, budget);
  const { kind, main } = await identify(zip);
  if (kind === wanted && main) return { zip, main };
  const [name] = KINDS[wanted];
  if (!Object.hasOwn(KINDS, kind))
    throw new Error(`It is a zip package, but not ${name}. It is misnamed or damaged.`);
  const [actual, advice] = KINDS[kind as keyof typeof KINDS];
  throw new Error(`It is ${actual}, not ${name}. ${advice}`);
}

async function identify(zip: ZipPackage): Promise<{ kind: string; main?: XmlPart }> {
  const read = async (name: string): Promise<XmlPart> => ({ name, document: await zip.readXml(name) });
  const part = (await relationshipsOf(zip, '')).find(({ type }) => type === 'officeDocument')?.part;
  if (part?.endsWith('.bin')) return { kind: 'binary' };
  if (part) {
    const main = await read(part);
    return { kind: main.document.root.local, main };
  }
  const manifest = zip.has(MANIFEST) ? (await zip.readXml(MANIFEST)).text : '';
  if (/<(?:\w+:)?encryption-data\b/.test(manifest)) {
    throw new Error('It is protected by a password. Open it in LibreOffice and save a copy without one.');
  }
  if (!zip.has('content.xml')) return { kind: '' };
  const main = await read('content.xml');
  const [body] = elementsOf(childNamed(main.document.root, 'body') ?? main.document.root);
  return { kind: `opendocument.${body?.local}`, main };
}
