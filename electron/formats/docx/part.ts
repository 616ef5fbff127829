import { addDrawingParagraph } from '../drawing/paragraph.ts';
import { drawingName, enterDrawing } from '../drawing/part.ts';
import type { XmlPart } from '../office/package.ts';
import { addAttribute, codedText } from '../office/plain.ts';
import type { Reading, Site } from '../office/reading.ts';
import { sameSegment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeName, childNamed, elementsOf, findAll } from '../xml/elements.ts';
import { readParagraph } from './paragraph.ts';
import { hasDeletedEnd, isDeleted, wordName } from './word.ts';
import { turnTable, writeParagraph } from './write.ts';

/** Text that is kept in attributes, by the element's local name. */
const TEXT_ATTRIBUTES = new Map([
  ['docPr', ['title', 'descr']],
  ['cNvPr', ['title', 'descr']],
  ['hyperlink', ['tooltip']],
  ['tblCaption', ['val']],
  ['tblDescription', ['val']],
  ['textpath', ['string']],
]);
const VML = 'urn:schemas-microsoft-com:vml';

interface Scope extends Site {
  /** Those of the content controls around the element. */
  readonly bindings: readonly XmlElement[];
}

/** A part's paragraphs and alternative texts. Each id is the part's name and the element's place in it. */
export function addWordPart(reading: Reading, part: XmlPart): void {
  // Kept apart from a drawing's originals, so that these never take the place of a unit that projects have stored.
  const repeated: Site = { part, originals: new Map(), isCopy: true };

  const addParagraph = (element: XmlElement, joined: readonly XmlElement[], scope: Scope): void => {
    const paragraph = readParagraph(element, joined);
    if (!paragraph) return;
    const { source } = paragraph.tagged.tags;
    reading.add(scope, element.index, source, (editor, target) => {
      writeParagraph(editor, paragraph, target);
      if (sameSegment(target, source)) return;
      // Word would overwrite the translation with the data that a content control is bound to.
      for (const binding of [...scope.bindings, ...[...joined, element].flatMap(bindingsIn)]) {
        editor.remove(binding);
      }
    });
  };

  const visit = (element: XmlElement, outer: Scope): void => {
    if (isDeleted(element)) return;
    const scope = enterControl(element, enterDrawing(element, outer));
    for (const local of TEXT_ATTRIBUTES.get(element.local) ?? (element.namespace === VML ? ['alt'] : [])) {
      // A picture repeats what its frame says.
      addAttribute(reading, element.local === 'cNvPr' ? { ...scope, isCopy: true } : scope, element, local);
    }
    const name = wordName(element);
    if (name === 'lvlText') addNumbering(reading, repeated, element);
    if (name === 'tbl') {
      reading.onWrite((edition) => turnTable(edition.editor(part), element, edition.isRightToLeft));
    }
    if (drawingName(element) === 'hlinkClick') addAttribute(reading, repeated, element, 'tooltip');
    if (drawingName(element) === 'p') addDrawingParagraph(reading, repeated, element, []);
    const children = elementsOf(element);
    const joined: XmlElement[] = [];
    for (const [index, child] of children.entries()) {
      if (runsOnInto(child, children.at(index + 1))) joined.push(child);
      else if (wordName(child) === 'p') addParagraph(child, joined.splice(0), scope);
      visit(child, scope);
    }
  };
  visit(part.document.root, { part, bindings: [] });
}

/** The words in automatic numbers, such as `Article %1`. */
function addNumbering(reading: Reading, site: Site, element: XmlElement): void {
  const name = attributeName(element, 'val');
  // A single Latin letter is a bullet in some font.
  if (!name || !/\p{L}{2}|\p{Ideographic}/u.test(element.attributes[name])) return;
  const text = codedText(element.attributes[name].split(/(%\d)/));
  reading.add(site, `${element.index}@val`, text.source, (editor, target) => {
    if (sameSegment(target, text.source)) return;
    editor.amend(element, { attributes: { [name]: text.expand(target).join('') } });
  });
}

function enterControl(element: XmlElement, scope: Scope): Scope {
  const properties = element.local === 'sdt' && childNamed(element, 'sdtPr');
  if (!properties) return scope;
  return { ...scope, bindings: [...scope.bindings, ...elementsOf(properties).filter(isBinding)] };
}

function isBinding(element: XmlElement): boolean {
  return element.local === 'dataBinding';
}

/** Those in a paragraph, but not in its text boxes. */
function bindingsIn(paragraph: XmlElement): XmlElement[] {
  return findAll(paragraph, (inner) => isBinding(inner) || wordName(inner) === 'p').filter(isBinding);
}

function runsOnInto(element: XmlElement, next: XmlElement | undefined): boolean {
  if (wordName(element) !== 'p' || !next || wordName(next) !== 'p') return false;
  return hasDeletedEnd(element) && !childNamed(childNamed(element, 'pPr'), 'sectPr');
}
