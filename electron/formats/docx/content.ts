import { hasText, type Content as AnyContent, type Text } from '../office/content.ts';
import type { Markup } from '../office/editor.ts';
import type { Extent, XmlElement } from '../xml/document.ts';
import {
  attributeOf,
  childNamed,
  declarationsOf,
  elementsOf,
  endTagOf,
  findAll,
  startTagOf,
  textIn,
} from '../xml/elements.ts';
import { isDeletion, textOf, wordName } from './word.ts';

export interface WordText extends Text {
  readonly run: XmlElement;
  readonly element: XmlElement;
}

type Content = AnyContent<WordText>;

interface ParagraphContent {
  readonly content: Content[];
  /** Markers that belong to no word, such as Word's note of where the cursor last was. */
  readonly strays: Markup;
  /** Namespaces declared inside the paragraph, which content needs wherever it is moved. */
  readonly declarations: Record<string, string>;
}

/** These are true only of the source's words. */
const DROPPED = new Set(['proofErr', 'lastRenderedPageBreak', 'softHyphen']);
const PROPERTIES = new Set(['pPr', 'rPr', 'smartTagPr', 'customXmlPr', 'fldData']);
const WRAPPERS = new Set(['hyperlink', 'smartTag', 'dir', 'bdo', 'customXml', 'fldSimple']);
const MARKER = /(?:Start|End)$|^(?:fldChar|instrText)$/;
/** Fields whose result Word works out afresh, and which holds nothing to translate. */
const COMPUTED =
  /^\s*(?:=|(?:PAGE|NUMPAGES|SECTION(?:PAGES)?|PAGEREF|NOTEREF|SEQ|\w*DATE|TIME|NUMWORDS|NUMCHARS|FILENAME|MERGEFIELD)\b)/i;
const MAX_FIELD_DEPTH = 50;

/** The content of paragraphs, run together, as it would be with their tracked changes accepted. */
export function readContent(paragraphs: readonly XmlElement[]): ParagraphContent {
  const strays: Extent[] = [];
  const declarations: Record<string, string> = {};
  let cursorBookmark: string | undefined;

  const read = (parent: XmlElement): Content[] => {
    Object.assign(declarations, declarationsOf(parent));
    return elementsOf(parent).flatMap((element): Content | Content[] => {
      const name = wordName(element);
      if (DROPPED.has(name) || PROPERTIES.has(name)) return [];
      if (name === 'r') return readRun(element);
      if (name === 'ins' || name === 'moveTo') return read(element);
      if (isDeletion(element)) {
        for (const marker of findAll(element, (inner) => /(?:Start|End)$/.test(wordName(inner))))
          strays.push(marker);
        return [];
      }
      if (name === 'sdt' || WRAPPERS.has(name)) return readWrapper(element);
      if (name === 'bookmarkStart' && attributeOf(element, 'name') === '_GoBack') {
        cursorBookmark = attributeOf(element, 'id');
      }
      const isCursor = name.startsWith('bookmark') && attributeOf(element, 'id') === cursorBookmark;
      if (isCursor || /^move(?:From|To)Range/.test(name)) {
        strays.push(element);
        return [];
      }
      return { kind: MARKER.test(name) ? 'marker' : 'object', markup: [element] };
    });
  };

  const readRun = (run: XmlElement): Content[] =>
    elementsOf(run).flatMap((element): Content | Content[] => {
      const name = wordName(element);
      if (DROPPED.has(name) || name === 'rPr') return [];
      // A reading aid belongs to the source's characters, so only the text under it is kept.
      if (name === 'ruby') return read(childNamed(element, 'rubyBase') ?? element);
      const text = textOf(element);
      if (text !== undefined) return text ? { kind: 'text', text, run, element } : [];
      return { kind: MARKER.test(name) ? 'marker' : 'object', markup: inRun(run, element), element };
    });

  const readWrapper = (element: XmlElement): Content => {
    const name = wordName(element);
    const inner = name === 'sdt' ? childNamed(element, 'sdtContent') : element;
    const control = childNamed(element, 'sdtPr');
    const isCheckbox = control && elementsOf(control).some(({ local }) => local === 'checkbox');
    const first = inner && elementsOf(inner).find((child) => !PROPERTIES.has(wordName(child)));
    if (!inner || !first || isCheckbox || COMPUTED.test(attributeOf(element, 'instr') ?? '')) {
      return { kind: 'object', markup: [element] };
    }
    Object.assign(declarations, declarationsOf(element));
    const open = [{ start: element.start, end: first.start }];
    const close = [{ start: inner.contentEnd, end: element.end }];
    return enclose(open, groupFields(read(inner)), close, name === 'hyperlink');
  };

  return { content: groupFields(paragraphs.flatMap(read)), strays, declarations };
}

/** One child of a run, in a run of its own. */
function inRun(run: XmlElement, element: XmlElement): Markup {
  const properties = propertiesOf(run);
  return [startTagOf(run), ...(properties ? [properties] : []), element, endTagOf(run)];
}

export function propertiesOf(run: XmlElement): XmlElement | undefined {
  const first = run.children.find((child) => typeof child !== 'string');
  return first && wordName(first) === 'rPr' ? first : undefined;
}

function markupOf(content: readonly Content[]): Markup {
  return content.flatMap((node) => {
    if (node.kind === 'text') return inRun(node.run, node.element);
    return node.kind === 'container'
      ? [...node.open, ...markupOf(node.children), ...node.close]
      : node.markup;
  });
}

function enclose(open: Markup, children: Content[], close: Markup, isLink: boolean): Content {
  if (hasText(children)) return { kind: 'container', open, close, children, isLink };
  return { kind: 'object', markup: [...open, ...markupOf(children), ...close] };
}

/** Makes one node of each field that begins and ends here. The pieces of other fields stay markers. */
function groupFields(content: Content[]): Content[] {
  const grouped: Content[] = [];
  const fields: { begin: number; result?: number; instruction: string }[] = [];
  for (const node of content) {
    grouped.push(node);
    if (node.kind !== 'marker' || !node.element) continue;
    const type = attributeOf(node.element, 'fldCharType');
    if (type === 'begin' && fields.push({ begin: grouped.length - 1, instruction: '' }) > MAX_FIELD_DEPTH) {
      throw new Error(`Its fields are nested over ${MAX_FIELD_DEPTH} deep, which is the limit.`);
    }
    const field = fields.at(-1);
    if (!field) continue;
    if (node.element.local === 'instrText') field.instruction += textIn(node.element);
    if (type === 'separate') field.result = grouped.length;
    if (type !== 'end') continue;
    fields.pop();
    const close = markupOf(grouped.splice(-1));
    const result =
      field.result === undefined || COMPUTED.test(field.instruction) ? [] : grouped.splice(field.result);
    const whole = enclose(markupOf(grouped.splice(field.begin)), result, close, false);
    grouped.push(whole);
  }
  return grouped;
}
