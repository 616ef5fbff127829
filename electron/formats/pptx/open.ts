import { addGraphics } from '../drawing/graphics.ts';
import { addShapes } from '../drawing/part.ts';
import type { OpenedFile } from '../filter.ts';
import { openOffice, type XmlPart } from '../office/package.ts';
import { addText } from '../office/plain.ts';
import { Reading } from '../office/reading.ts';
import type { Relationship } from '../relationships.ts';
import { childNamed, childrenNamed, findAll } from '../xml/elements.ts';
import { inheritance, templateOf, type Template } from './placeholders.ts';

interface Design {
  readonly part: XmlPart;
  readonly related: readonly Relationship[];
  readonly template: Template;
}

/** Each slide in the order of the show, with its charts, notes and comments; then layouts and masters. */
export async function openPptx(bytes: Uint8Array): Promise<OpenedFile> {
  const { zip, main } = await openOffice(bytes, 'presentation');
  const reading = new Reading(zip, main);
  const related = await reading.related(main);

  const designs = new Map<string, Design>();
  const readDesign = async (part: XmlPart, master?: Template): Promise<Design> => {
    const template = templateOf(part.document.root, master);
    const design = { part, related: await reading.related(part), template };
    designs.set(part.name.toLowerCase(), design);
    return design;
  };
  for (const part of await reading.readAll(related, 'slideMaster', 'notesMaster', 'handoutMaster')) {
    const master = await readDesign(part);
    for (const layout of await reading.readAll(master.related, 'slideLayout')) {
      await readDesign(layout, master.template);
    }
  }

  const addPage = async (part: XmlPart): Promise<void> => {
    const related = await reading.related(part);
    const layout = related.find(({ type }) => type === 'slideLayout' || type === 'notesMaster');
    addShapes(reading, { part }, inheritance(designs.get(layout?.part.toLowerCase() ?? '')?.template, false));
    await addGraphics(reading, related);
    for (const notes of await reading.readAll(related, 'notesSlide')) await addPage(notes);
    for (const comments of await reading.readAll(related, 'comments')) addComments(reading, comments);
  };
  for (const name of slidesOf(main, related)) {
    const slide = await reading.read(name);
    if (slide) await addPage(slide);
  }

  // Each layout repeats the master's footer.
  const originals = new Map();
  for (const { part, related, template } of designs.values()) {
    addShapes(reading, { part, originals, isCopy: true }, inheritance(template, true));
    await addGraphics(reading, related);
  }
  return reading.toFile();
}

function slidesOf({ document: { root } }: XmlPart, related: readonly Relationship[]): (string | undefined)[] {
  const parts = new Map(related.map(({ id, part }) => [id, part]));
  return childrenNamed(childNamed(root, 'sldIdLst') ?? root, 'sldId').map(({ attributes }) => {
    // A slide has a number as `id`, and its relationship as `r:id`.
    const name = Object.keys(attributes).find((name) => name.endsWith(':id'));
    return parts.get(attributes[name ?? '']);
  });
}

/** Older comments are plain text, and newer ones paragraphs. */
function addComments(reading: Reading, part: XmlPart): void {
  for (const text of findAll(part.document.root, ({ local }) => local === 'text'))
    addText(reading, { part }, text);
  addShapes(reading, { part });
}
