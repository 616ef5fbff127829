import type { OpenedFile } from '../filter.ts';
import { relationshipsOf } from '../relationships.ts';
import type { XmlDocument } from '../xml/document.ts';
import { openPackage, type ZipPackage } from '../zip-package.ts';
import { targetLanguage } from '../office/language.ts';
import { readPart, type Passage } from './part.ts';
import { wordName } from './word.ts';
import { PartWriter } from './write.ts';

/** In the order that their text is shown, after the body's. */
const TEXT_PARTS = ['footnotes', 'endnotes', 'header', 'footer', 'comments'];

interface Part {
  readonly name: string;
  readonly document: XmlDocument;
  readonly passages: readonly Passage[];
}

export async function openDocx(bytes: Uint8Array): Promise<OpenedFile> {
  const zip = await openPackage(bytes);
  const parts = await readParts(zip);
  return {
    units: parts.flatMap(({ passages }) => passages.map(({ unit }) => unit)),

    async write(targets, to) {
      const language = to ? targetLanguage(to) : undefined;
      const changed = new Map<string, Uint8Array>();
      for (const { name, document, passages } of parts) {
        const writer = new PartWriter(document, language);
        for (const { unit, places } of passages) {
          const target = targets.get(unit.id)?.target;
          if (target) for (const write of places) write(writer, target);
        }
        const content = writer.finish();
        if (content) changed.set(name, content);
      }
      return zip.write(changed);
    },
  };
}

async function readParts(zip: ZipPackage): Promise<Part[]> {
  const read = async (name: string): Promise<Part> => {
    const document = await zip.readXml(name);
    return { name, document, passages: readPart(name, document.root) };
  };
  const main = (await relationshipsOf(zip, '')).find(({ type }) => type === 'officeDocument');
  if (!main) throw new Error('It is a zip package, but not a Word document. It is misnamed or damaged.');
  const parts = [await read(main.part)];
  const { root } = parts[0].document;
  if (wordName(root) !== 'document') throw new Error(`It is not a Word document, but holds a ${root.local}.`);

  const related = await relationshipsOf(zip, main.part);
  related.sort((a, b) => a.part.localeCompare(b.part, 'en', { numeric: true }));
  const names = TEXT_PARTS.flatMap((kind) =>
    related.filter(({ type }) => type === kind).map(({ part }) => part),
  );
  for (const name of new Set(names)) if (zip.has(name)) parts.push(await read(name));
  return parts;
}
