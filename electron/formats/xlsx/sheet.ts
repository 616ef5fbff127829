import type { XmlPart } from '../office/package.ts';
import { addAttribute, addText, codedText } from '../office/plain.ts';
import type { Originals, Reading, Site } from '../office/reading.ts';
import type { Relationship } from '../relationships.ts';
import { plainText } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, elementsOf, findAll, isTrue, prefixOf, textIn } from '../xml/elements.ts';
import type { Cells } from './cells.ts';
import { addString } from './strings.ts';
import { escapeText, unescapeText, withinLimit } from './text.ts';

/** Text that is kept in attributes, with the most characters that Excel takes. */
const TEXT_ATTRIBUTES = new Map<string, Record<string, number>>([
  ['dataValidation', { promptTitle: 32, prompt: 255, errorTitle: 32, error: 255 }],
  ['hyperlink', { tooltip: 255 }],
  ['table', { altText: Infinity, altTextSummary: Infinity }],
]);
/** Attributes that repeat what a cell says. */
const ECHOES = new Map([
  ['filter', 'val'],
  ['customFilter', 'val'],
  ['tableColumn', 'totalsRowLabel'],
  ['hyperlink', 'display'],
]);
const HEADER = /^(?:odd|even|first)(?:Header|Footer)$/;
const HEADER_CODE = /(&(?:"[^"]*"?|\d+|K[\dA-F]{2}[\dA-F+-][\dA-F]{3}|P[+-]\d+|.))/is;
const FORMATTING = /^&[^PNDTZFAG]/i;

/** The text of a sheet or table that is not in its cells. Sheets that repeat a text share its unit in `originals`. */
export function addSettings(reading: Reading, cells: Cells, part: XmlPart, originals: Originals): void {
  const site = { part, originals, isCopy: true };
  const visit = (element: XmlElement): void => {
    if (element.local === 'sheetData') return;
    for (const [name, limit] of Object.entries(TEXT_ATTRIBUTES.get(element.local) ?? {})) {
      addAttribute(reading, site, element, name, (text) => withinLimit(text, limit, 'a tip or message'));
    }
    const echo = ECHOES.get(element.local);
    if (echo) cells.echo(part, element, echo);
    if (HEADER.test(element.local)) addHeader(reading, site, element);
    elementsOf(element).forEach(visit);
  };
  visit(part.document.root);
}

/** One unit for each of the left, centre and right sections. */
function addHeader(reading: Reading, site: Site, element: XmlElement): void {
  const sections = [{ lead: '', pieces: [''] }];
  for (const [index, piece] of unescapeText(textIn(element)).split(HEADER_CODE).entries()) {
    const { pieces } = sections[sections.length - 1];
    if (index % 2 === 0 || piece === '&&') pieces[pieces.length - 1] += piece.replace('&&', '&');
    else if (/^&[LCR]$/i.test(piece)) sections.push({ lead: piece, pieces: [''] });
    else pieces.push(piece, '');
  }
  const parts = sections.map(({ lead, pieces }, index) => {
    const text = codedText(pieces, FORMATTING);
    const hasWords = /\p{L}/u.test(plainText(text.source));
    const unit = hasWords ? reading.add(site, `${element.index}.${index}`, text.source) : undefined;
    return { lead, pieces, text, unit };
  });
  reading.onWrite((edition) => {
    if (!parts.some(({ unit }) => edition.changed(unit))) return;
    const written = parts.map(({ lead, pieces, text, unit }) => {
      const target = edition.changed(unit);
      return lead + joinHeader(target ? text.expand(target) : pieces);
    });
    const text = withinLimit(written.join(''), 255, 'a header or footer, with its codes');
    edition.editor(site.part).setText(element, escapeText(text));
  });
}

function joinHeader(pieces: readonly string[]): string {
  const written = pieces.map((piece, index) => {
    if (index % 2 === 1) return piece;
    // Without a space, a number would become part of the code before it.
    const code = pieces[index - 1] ?? '';
    const runsOn = /^&(?:\d|P[+-])/i.test(code) ? /^\d/ : /^&P$/i.test(code) ? /^[+-]\d/ : undefined;
    return (runsOn?.test(piece) ? ' ' : '') + piece.replaceAll('&', '&&');
  });
  return written.join('');
}

/** Notes have formatting, and the comments of a thread have none. */
export async function addComments(reading: Reading, related: readonly Relationship[]): Promise<void> {
  const textsIn = ({ document }: XmlPart): XmlElement[] =>
    findAll(document.root, ({ local }) => local === 'text');
  for (const part of await reading.readAll(related, 'threadedComment')) {
    for (const text of textsIn(part)) addText(reading, { part }, text);
  }
  for (const part of await reading.readAll(related, 'comments')) {
    for (const text of textsIn(part)) addString(reading, { part }, text);
  }
}

/** Puts column A on the side where reading starts. */
export function turnSheet(reading: Reading, part: XmlPart): void {
  const { root } = part.document;
  const views = childNamed(root, 'sheetViews');
  reading.onWrite((edition) => {
    const { isRightToLeft } = edition;
    const editor = edition.editor(part);
    for (const view of views ? childrenNamed(views, 'sheetView') : []) {
      if (isRightToLeft !== !isTrue(view.attributes.rightToLeft)) continue;
      editor.amend(view, { attributes: { rightToLeft: isRightToLeft ? '1' : undefined } });
    }
    const next = elementsOf(root).find(({ local }) => local !== 'sheetPr' && local !== 'dimension');
    if (views || !next || !isRightToLeft) return;
    const prefix = prefixOf(root);
    const added = `<${prefix}sheetViews><${prefix}sheetView rightToLeft="1" workbookViewId="0"/></${prefix}sheetViews>`;
    editor.replace({ start: next.start, end: next.start + 1 }, () => `${added}<`);
  });
}
