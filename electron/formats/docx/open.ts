import { addGraphics } from '../drawing/graphics.ts';
import type { OpenedFile } from '../filter.ts';
import { openOffice } from '../office/package.ts';
import { Reading } from '../office/reading.ts';
import { addWordPart } from './part.ts';

/** In the order that their text is shown, after the body's. */
const TEXT_PARTS = ['footnotes', 'endnotes', 'header', 'footer', 'comments', 'numbering'];

export async function openDocx(bytes: Uint8Array): Promise<OpenedFile> {
  const { zip, main } = await openOffice(bytes, 'document');
  const reading = new Reading(zip, main);
  const related = await reading.related(main);
  const others = await reading.readAll(related, ...TEXT_PARTS);
  for (const part of [main, ...others]) addWordPart(reading, part);
  await addGraphics(reading, related);
  for (const part of others) await addGraphics(reading, await reading.related(part));
  return reading.toFile();
}
