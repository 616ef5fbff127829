import type { Unit } from '../filter.ts';
import type { Segment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeName, childNamed, elementsOf, findAll } from '../xml/elements.ts';
import { readParagraph } from './paragraph.ts';
import { isDeletion, wordName } from './word.ts';
import type { PartWriter } from './write.ts';

type Place = (writer: PartWriter, target: Segment) => void;

/** A unit, and each place in the part that holds its text. */
export interface Passage {
  readonly unit: Unit;
  readonly places: Place[];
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

  const add = (id: string, source: Segment, place: Place, scope: Scope, isCopy: boolean): void => {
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

  const addParagraph = (element: XmlElement, joined: readonly XmlElement[], scope: Scope): void => {
    const paragraph = readParagraph(element, joined);
    if (!paragraph) return;
    const place: Place = (writer, target) =>
      writer.writeParagraph(paragraph, target, [
        ...scope.bindings,
        ...[...joined, element].flatMap(bindingsIn),
      ]);
    add(String(element.index), paragraph.tags.source, place, scope, scope.isFallback);
  };

  const addAttributes = (element: XmlElement, scope: Scope): void => {
    for (const local of TEXT_ATTRIBUTES.get(element.local) ?? (element.namespace === VML ? ['alt'] : [])) {
      const attribute = attributeName(element, local);
      const text = attribute ? element.attributes[attribute] : '';
      if (!attribute || !/\S/.test(text) || PICTURE_FILE.test(text)) continue;
      const place: Place = (writer, target) => writer.writeAttribute(element, attribute, target);
      add(`${element.index}@${local}`, [text], place, scope, scope.isFallback || element.local === 'cNvPr');
    }
  };

  const visit = (element: XmlElement, outer: Scope): void => {
    if (isDeletion(element) || isDeletedRow(element)) return;
    const scope = enter(element, outer);
    addAttributes(element, scope);
    const children = elementsOf(element);
    const joined: XmlElement[] = [];
    for (const [index, child] of children.entries()) {
      if (runsOnInto(child, children.at(index + 1))) joined.push(child);
      else if (wordName(child) === 'p') addParagraph(child, joined.splice(0), scope);
      visit(child, scope);
    }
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

/** Those in a paragraph, but not in its text boxes. */
function bindingsIn(paragraph: XmlElement): XmlElement[] {
  return findAll(paragraph, (inner) => isBinding(inner) || wordName(inner) === 'p').filter(isBinding);
}

function runsOnInto(element: XmlElement, next: XmlElement | undefined): boolean {
  if (wordName(element) !== 'p' || !next || wordName(next) !== 'p') return false;
  const properties = childNamed(element, 'pPr');
  const mark = childNamed(properties, 'rPr');
  return mark !== undefined && elementsOf(mark).some(isDeletion) && !childNamed(properties, 'sectPr');
}
