import { posix } from 'node:path';
import type { OpenedFile, Unit } from '../filter.ts';
import { openOffice, type XmlPart } from '../office/package.ts';
import { addAttribute, addText } from '../office/plain.ts';
import { Reading, type Site } from '../office/reading.ts';
import { sameSegment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, elementsOf, findAll } from '../xml/elements.ts';
import { addFields } from './fields.ts';
import { odfName } from './names.ts';
import { CHANGE_MARK, readParagraph, writeParagraph } from './paragraph.ts';
import { restyle, spanLooks } from './styles.ts';

/** Elements that hold text and no formatting. */
const PLAIN = new Set(
  `svg:title svg:desc table:title table:desc text:text-input text:placeholder text:index-title-template
  text:note-continuation-notice-forward text:note-continuation-notice-backward`.split(/\s+/),
);
/** Text that is kept in attributes. */
const TEXT_ATTRIBUTES = new Map([
  ['text:a', ['title']],
  ['draw:a', ['title']],
  ...['button', 'checkbox', 'radio', 'fixed-text', 'frame'].map((control): [string, string[]] => [
    `form:${control}`,
    ['label'],
  ]),
  ['text:outline-level-style', ['num-prefix', 'num-suffix']],
  ['text:list-level-style-number', ['num-prefix', 'num-suffix']],
]);

/** The body, then headers and footers, then the text of fields, then charts. */
export async function openOdt(bytes: Uint8Array): Promise<OpenedFile> {
  const { zip, main } = await openOffice(bytes, 'opendocument.text');
  const reading = new Reading(zip, main);
  const styles = await reading.read('styles.xml');
  const parts = styles ? [main, styles] : [main];
  for (const part of parts) {
    addPart(reading, { part }, false);
    reading.onWrite((edition) => restyle(edition, part));
  }
  await addFields(reading, parts);
  for (const object of parts.flatMap(({ document }) => named(document.root, /^draw:object$/))) {
    const part = await reading.read(posix.join(attributeOf(object, 'href') ?? '', 'content.xml'));
    const isChart = part && childNamed(childNamed(part.document.root, 'body'), 'chart');
    if (isChart) addPart(reading, { part, originals: new Map(), isCopy: true }, true);
  }
  return reading.toFile();
}

function named(root: XmlElement, name: RegExp): XmlElement[] {
  return findAll(root, (element) => name.test(odfName(element)));
}

function addPart(reading: Reading, site: Site, isChart: boolean): void {
  const { root } = site.part.document;
  const lookOf = spanLooks(root);
  const attributes: Site = { part: site.part, originals: new Map(), isCopy: true };
  const tracked: { unit: Unit; changes: readonly string[] }[] = [];

  const visit = (element: XmlElement): void => {
    const name = odfName(element);
    // Deleted text is kept among the tracked changes, and a cell shows its number as a paragraph.
    if (name === 'text:tracked-changes') return;
    if (name === 'table:table-cell' && (attributeOf(element, 'value-type') ?? 'string') !== 'string') return;
    // A chart keeps the addresses of its cells as descriptions.
    if (PLAIN.has(name) && !isChart) addText(reading, site, element);
    for (const local of TEXT_ATTRIBUTES.get(name) ?? []) {
      if (/\p{L}/u.test(attributeOf(element, local) ?? '')) addAttribute(reading, attributes, element, local);
    }
    const paragraph = (name === 'text:p' || name === 'text:h') && readParagraph(element, lookOf);
    if (paragraph) {
      const { source } = paragraph.tagged.tags;
      const unit = reading.add(site, element.index, source, (editor, target) => {
        if (!sameSegment(target, source)) writeParagraph(editor, paragraph, target);
      });
      if (paragraph.changes.length > 0) tracked.push({ unit, changes: paragraph.changes });
    }
    elementsOf(element).forEach(visit);
  };
  visit(root);
  if (tracked.length > 0) acceptChanges(reading, site.part, tracked);
}

/** A change that a translated paragraph has a mark of is accepted whole, wherever its other end is. */
function acceptChanges(
  reading: Reading,
  part: XmlPart,
  tracked: readonly { unit: Unit; changes: readonly string[] }[],
): void {
  reading.onWrite((edition) => {
    const accepted = new Set<string | undefined>(
      tracked.flatMap(({ unit, changes }) => (edition.changed(unit) ? changes : [])),
    );
    const { root } = part.document;
    for (const element of [...named(root, /^text:changed-region$/), ...named(root, CHANGE_MARK)]) {
      const id = attributeOf(element, 'change-id') ?? attributeOf(element, 'id');
      if (accepted.has(id)) edition.editor(part).remove(element);
    }
  });
}
