import { Parser } from 'htmlparser2';
import type { Extent } from '../xml/document.ts';

export interface HtmlElement extends Extent {
  /** In lower case, as are the names of attributes. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** Where its start tag ends. */
  readonly contentStart: number;
  /** Where its end tag starts, which is its `end` if it has none. */
  readonly contentEnd: number;
  /** Texts take in their CDATA sections. What lies between them is a comment, a declaration or a stray end tag. */
  readonly children: readonly (HtmlElement | Extent)[];
}

/** `quote` is empty for a value that has none. */
export interface AttributeValue extends Extent {
  readonly quote: string;
}

const MAX_DEPTH = 500;
const ATTRIBUTE = /([^\s=/>]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]*))?/g;

type Growing = { -readonly [Key in keyof HtmlElement]: HtmlElement[Key] } & {
  children: (HtmlElement | Extent)[];
};

/** The elements and texts of `html`, under a root with no name. Places count from `offset`. */
export function parseHtml(html: string, offset = 0): HtmlElement {
  const begin = (name: string, attributes: Growing['attributes'], start: number, end: number): Growing => ({
    name,
    attributes,
    start,
    contentStart: end,
    contentEnd: end,
    end,
    children: [],
  });
  const root = begin('', {}, offset, offset);
  const open = [root];
  let inCdata = false;
  const here = (): Extent => ({ start: offset + parser.startIndex, end: offset + parser.endIndex + 1 });
  const isXml = /^\s*<\?xml|<html[^>]{0,200}xmlns=/.test(html.slice(0, 1000));
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > MAX_DEPTH)
          throw new Error(`It is nested over ${MAX_DEPTH} deep, which is the limit.`);
        const { start, end } = here();
        const element = begin(name, attributes, start, end);
        open[open.length - 1].children.push(element);
        open.push(element);
      },
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
      ontext(text) {
        const { end } = here();
        const parent = open[open.length - 1];
        const last = parent.children.at(-1);
        const start = inCdata ? here().start : end - text.length;
        const continues = last && !isElement(last) && last.end === start;
        if (continues) parent.children[parent.children.length - 1] = { start: last.start, end };
        else parent.children.push({ start, end });
      },
      onclosetag(_, isImplied) {
        const element = open.pop() as Growing;
        const { end } = here();
        const contentEnd = element.children.at(-1)?.end ?? element.contentStart;
        const hasEndTag = !isImplied && end > contentEnd;
        element.contentEnd = hasEndTag ? offset + html.lastIndexOf('<', end - offset - 1) : contentEnd;
        element.end = hasEndTag ? end : contentEnd;
        // The parser stops at the end of an end tag's name.
        if (hasEndTag) element.end = Math.max(end, offset + html.indexOf('>', end - offset - 1) + 1);
      },
    },
    { decodeEntities: false, recognizeSelfClosing: isXml, recognizeCDATA: isXml },
  );
  parser.end(html);
  root.end = root.contentEnd = offset + html.length;
  return root;
}

export function isElement(node: HtmlElement | Extent): node is HtmlElement {
  return 'name' in node;
}

/** Where each attribute that has a value has it, without the quotes. */
export function attributeValues(
  text: string,
  { start, contentStart }: HtmlElement,
): Map<string, AttributeValue> {
  const values = new Map<string, AttributeValue>();
  for (const { 0: whole, 1: name, 2: value, index } of text.slice(start, contentStart).matchAll(ATTRIBUTE)) {
    if (value === undefined || values.has(name.toLowerCase())) continue;
    const quote = /^["']?/.exec(value)?.[0] ?? '';
    const end = start + index + whole.length;
    values.set(name.toLowerCase(), {
      start: end - value.length + quote.length,
      end: end - quote.length,
      quote,
    });
  }
  return values;
}
