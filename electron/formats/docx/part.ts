import type { Unit } from '../filter.ts';
import type { Segment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeName, childNamed, elementsOf, findAll } from '../xml/elements.ts';
import { readParagraph } from './paragraph.ts';
import { isDeletion, wordName } from './word.ts';
import type { PartWriter } from './write.ts';

/** A unit, and each place in the part that holds its text. */
export interface Passage {
  readonly unit: Unit;
  readonly places: ((writer: PartWriter, target: Segment) => void)[];
}

/** Text that readers see or hear but that is kept in attributes, by the element's local name. */
const TEXT_ATTRIBUTES = new Map([
  ['docPr', ['title', 'descr']],
  ['cNvPr', ['title', 'descr']],
  ['hyperlink', ['tooltip']],
  ['tblCaption', ['val']],
  ['tblDescription', ['val']],
  ['textpath', ['string']],
]);
const VML = 'urn:schemas-microsoft-com:vml';
/** Word gives a picture the name of its file as a description. */
const PICTURE_FILE = /^(?:[a-z]:\\.*|\S+)\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg)$/i;

interface Scope {
  /** The passages of the drawing that the element is in, by source, in the order that copies will come. */
  readonly originals?: Map<string, { passages: Passage[]; copied: number }>;
  /** Whether the element is in a drawing's copy for older programs. */
  readonly isFallback: boolean;
  /** Those of the content controls around the element. */
  readonly bindings: readonly XmlElement[];
}

/** A part's paragraphs and alternative texts. Each id is the part's name and the element's place in it. */
export function readPart(name: string, root: XmlElement): Passage[] {
  const passages: Passage[] = [];

  const add = (
    id: string,
    source: Segment,
    place: Passage['places'][0],
    scope: Scope,
    isCopy: boolean,
  ): void => {
    const key = scope.originals ? JSON.stringify(source) : '';
    const same = scope.originals?.get(key) ?? { passages: [], copied: 0 };
    if (isCopy && same.passages.length > 0) {
      same.passages[same.copied++ % same.passages.length].places.push(place);
      return;
    }
    const passage = { unit: { id: `${name}#${id}`, source, segmented: false }, places: [place] };
    passages.push(passage);
    same.passages.push(passage);
    scope.originals?.set(key, same);
  };

  const visit = (element: XmlElement, outer: Scope): void => {
    if (isDeletion(element) || isDeletedRow(element)) return;
    const scope = enter(element, outer);
    const paragraph = wordName(element) === 'p' ? readParagraph(element) : undefined;
    if (paragraph) {
      const place: Passage['places'][0] = (writer, target) => {
        const inner = findAll(element, (inner) => isBinding(inner) || wordName(inner) === 'p').filter(
          isBinding,
        );
        writer.writeParagraph(paragraph, target, [...scope.bindings, ...inner]);
      };
      add(String(element.index), paragraph.tags.source, place, scope, scope.isFallback);
    }
    for (const local of TEXT_ATTRIBUTES.get(element.local) ?? (element.namespace === VML ? ['alt'] : [])) {
      const attribute = attributeName(element, local);
      const text = attribute ? element.attributes[attribute] : '';
      if (!attribute || !/\S/.test(text) || PICTURE_FILE.test(text)) continue;
      const place: Passage['places'][0] = (writer, target) =>
        writer.writeAttribute(element, attribute, target);
      add(`${element.index}@${local}`, [text], place, scope, scope.isFallback || element.local === 'cNvPr');
    }
    for (const child of element.children) if (typeof child !== 'string') visit(child, scope);
  };
  visit(root, { isFallback: false, bindings: [] });
  return passages;
}

function enter(element: XmlElement, scope: Scope): Scope {
  switch (element.local) {
    case 'AlternateContent':
    case 'drawing':
      return { ...scope, originals: scope.originals ?? new Map() };
    case 'Fallback':
      return { ...scope, isFallback: true };
    case 'sdt': {
      const properties = childNamed(element, 'sdtPr');
      return properties
        ? { ...scope, bindings: [...scope.bindings, ...elementsOf(properties).filter(isBinding)] }
        : scope;
    }
    default:
      return scope;
  }
}

function isBinding(element: XmlElement): boolean {
  return element.local === 'dataBinding';
}

function isDeletedRow(element: XmlElement): boolean {
  return wordName(element) === 'tr' && childNamed(childNamed(element, 'trPr'), 'del') !== undefined;
}
