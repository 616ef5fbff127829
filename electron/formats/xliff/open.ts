import type { OpenedFile } from '../filter.ts';
import { readXml, xmlBudget, type XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, elementsOf } from '../xml/elements.ts';
import { notesOf, readTransUnit, uniqueNames, withSubs, type TransUnit } from './trans-unit.ts';
import { XliffWriter } from './write.ts';

/** XLIFF 1.0 to 1.2. A unit's id is its file's number, its own id and, after `#`, its segment's. */
export function openXliff(bytes: Uint8Array): OpenedFile {
  const document = readXml(bytes, xmlBudget());
  const { root } = document;
  if (root.local !== 'xliff') throw new Error(`It is not XLIFF: its XML starts with <${root.name}>.`);
  if (/^[2-9]/.test(root.attributes.version ?? '') || root.namespace?.includes(':document:2')) {
    throw new Error('It is XLIFF 2, which Tulka does not open. Export it as XLIFF 1.2.');
  }
  const elements = childrenNamed(root, 'file');
  const declared = (name: string): string | undefined =>
    elements.find((file) => file.attributes[name])?.attributes[name];
  const [from, to] = [declared('source-language'), declared('target-language')];

  const files = elements.map((element, index) => {
    const own: string | undefined = element.attributes['target-language'];
    const notes =
      own && to && !covers(own, to) ? [`This part of the file is to be translated into ${own}.`] : [];
    return { element, transUnits: readBody(childNamed(element, 'body'), index + 1, notes) };
  });
  const passages = withSubs(files.flatMap((file) => file.transUnits.flatMap((unit) => unit.passages)));

  return {
    units: passages.flatMap(({ unit }) => unit ?? []),
    from,
    to,
    async write(targets, language) {
      const writer = new XliffWriter(document, targets);
      const isOther = language !== undefined && !(to && covers(to, language));
      for (const { element, transUnits } of files) {
        const newLanguage = isOther || !element.attributes['target-language'] ? language : undefined;
        const written = transUnits.filter((transUnit) => writer.write(transUnit, newLanguage));
        if (written.length > 0 && newLanguage)
          writer.setAttributes(element, { 'target-language': newLanguage });
      }
      return writer.finish() ?? bytes;
    },
  };
}

/** Whether `declared` is `language`, or a regional form of it. */
function covers(declared: string, language: string): boolean {
  const [long, short] = [declared, language].map((code) => `${code.toLowerCase().replaceAll('_', '-')}-`);
  return long.startsWith(short);
}

function readBody(body: XmlElement | undefined, file: number, fileNotes: string[]): TransUnit[] {
  const unique = uniqueNames();
  const read = (parent: XmlElement, parentLocked: boolean, notes: string[]): TransUnit[] =>
    elementsOf(parent).flatMap((element) => {
      if (element.namespace !== parent.namespace) return [];
      const { translate, id = '' } = element.attributes;
      const locked = translate ? translate === 'no' : parentLocked;
      if (element.local === 'trans-unit')
        return readTransUnit(element, { id: `${file}/${unique(id)}`, locked, notes });
      if (element.local !== 'group' && element.local !== 'bin-unit') return [];
      const own = notesOf(element);
      return read(element, locked, own.length > 0 ? [...fileNotes, ...own] : notes);
    });
  return body ? read(body, false, fileNotes) : [];
}
