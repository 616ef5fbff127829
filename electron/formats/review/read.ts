import { hasDeletedEnd, isDeleted, textOf, wordName } from '../docx/word.ts';
import { openOffice } from '../office/package.ts';
import { conversionAdvice } from '../recognise.ts';
import { relationshipsOf } from '../relationships.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeOf, elementsOf, findAll } from '../xml/elements.ts';
import { CODE, TARGET_HEADING, type ReturnedRow, type ReviewComment } from './row.ts';

const named = (parent: XmlElement, name: string): XmlElement[] =>
  findAll(parent, (element) => wordName(element) === name);

/**
 * The rows of a file that `writeReview` wrote and a reviewer edited, in the order that they now have. Deleted
 * rows are left out. Give each to `judgeRow`.
 */
export async function readReview(bytes: Uint8Array): Promise<ReturnedRow[]> {
  const advice = conversionAdvice(bytes);
  if (advice) throw new Error(advice);
  const { zip, main } = await openOffice(bytes, 'document').catch((cause: Error) => {
    throw new Error(cause.message.replace(/Rename it .*/, 'Save the review table as DOCX.'), { cause });
  });
  const part = (await relationshipsOf(zip, main.name)).find(({ type }) => type === 'comments')?.part;
  const comments = new Map<string | undefined, ReviewComment>();
  for (const comment of part && zip.has(part) ? named((await zip.readXml(part)).root, 'comment') : []) {
    const author = attributeOf(comment, 'author') ?? '';
    comments.set(attributeOf(comment, 'id'), { author, text: acceptedText(comment).trim() });
  }

  const rows: ReturnedRow[] = [];
  // A reviewer may add or move columns, and a table that was cut in two has its headings in the first half.
  let columns = { count: 4, target: 2 };
  for (const row of named(main.document.root, 'tr').filter((row) => !isDeleted(row))) {
    const cells = named(row, 'tc').map(acceptedText);
    const first = cells.find((cell) => CODE.test(cell));
    const heading = first ? -1 : cells.findIndex((cell) => cell.startsWith(`${TARGET_HEADING} (`));
    if (heading >= 0) columns = { count: cells.length, target: heading };
    else if (cells.some((cell) => /\S/.test(cell))) {
      const [, key, seal = ''] = first?.match(CODE) ?? [];
      rows.push({
        key,
        number: (first ?? cells[0]).match(/^\s*(\d+)/)?.[1] ?? '',
        seal,
        text: cells.length === columns.count ? cells[columns.target] : undefined,
        comments: named(row, 'commentReference')
          .flatMap((reference) => comments.get(attributeOf(reference, 'id')) ?? [])
          .filter(({ text }) => text !== ''),
      });
    }
  }
  if (rows.every(({ key }) => key === undefined)) {
    throw new Error('It is not a review table that Tulka wrote, or its first column was deleted.');
  }
  return rows;
}

/** With a line break between paragraphs. */
function acceptedText(parent: XmlElement): string {
  const read = (element: XmlElement): string => {
    const name = wordName(element);
    if (isDeleted(element) || ['', 'pPr', 'drawing', 'pict'].includes(name)) return '';
    if (name === 'softHyphen') return '\u00ad';
    const text = textOf(element) ?? elementsOf(element).map(read).join('');
    return name === 'p' && !hasDeletedEnd(element) ? `${text}\n` : text;
  };
  return read(parent).replace(/\n$/, '');
}
