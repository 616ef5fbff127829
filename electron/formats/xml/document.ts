import { getEncoding } from 'encoding-sniffer';
import iconv from 'iconv-lite';
import { SaxesParser } from 'saxes';

/** A stretch of a document's text. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

export interface XmlElement extends Extent {
  /** As written, with any prefix. */
  readonly name: string;
  readonly local: string;
  readonly namespace: string | undefined;
  readonly attributes: Readonly<Record<string, string>>;
  /** Comments and processing instructions are left out. */
  readonly children: readonly (XmlElement | string)[];
  /** Between the start and end tags. Both equal `end` for an element written `<a/>`. */
  readonly contentStart: number;
  readonly contentEnd: number;
  /** Its place among all elements, which neither encoding nor line ends change. */
  readonly index: number;
  /** Whether `xml:space="preserve"` is in force. */
  readonly preservesSpace: boolean;
}

export interface XmlDocument {
  readonly text: string;
  readonly root: XmlElement;
  /** Whether its encoding holds every character. */
  readonly isUnicode: boolean;
  /** Bytes for a new text, in the encoding that the document came in. */
  encode(text: string): Uint8Array;
}

/** What one file may still take. The parts of a package share one. */
export interface XmlBudget {
  bytes: number;
  elements: number;
}

/**
 * Sees each element as it ends. One that it takes is left out of the tree and costs nothing from the budget, so
 * that a long list can be read item by item.
 */
export type Take = (element: XmlElement) => boolean;

export const DECLARES_ENTITIES = 'It declares XML entities, which are unsafe to expand.';

const MAX_MEGABYTES = 100;
const MAX_ELEMENTS = 3_000_000;
const MAX_DEPTH = 200;

export function xmlBudget(): XmlBudget {
  return { bytes: MAX_MEGABYTES * 2 ** 20, elements: MAX_ELEMENTS };
}

/** Call it before unpacking or parsing that many bytes. */
export function spendBytes(budget: XmlBudget, bytes: number): void {
  budget.bytes -= bytes;
  if (budget.bytes < 0) throw new Error(`It holds more than ${MAX_MEGABYTES} MB of XML, which is the limit.`);
}

/** From a document's byte-order mark or declaration. Its first bytes are enough. */
export function xmlEncoding(bytes: Uint8Array): string {
  // The sniffer would also heed a <meta> in any HTML that the document quotes, so it sees only the first tag.
  return getEncoding(bytes.subarray(0, bytes.indexOf('>'.charCodeAt(0)) + 1), {
    defaultEncoding: 'utf-8',
  });
}

export function readXml(bytes: Uint8Array, budget: XmlBudget, take?: Take): XmlDocument {
  const encoding = xmlEncoding(bytes);
  let addBOM = false;
  let text: string;
  try {
    text = iconv.decode(bytes, encoding, { fatal: true, stripBOM: () => (addBOM = true) });
  } catch (cause) {
    throw new Error(`Its XML is not valid ${encoding}: it is damaged, or declares the wrong encoding.`, {
      cause,
    });
  }
  return {
    text,
    root: parseXml(text, budget, 1, take),
    isUnicode: /^utf/i.test(encoding),
    encode: (text) => iconv.encode(text, encoding, { addBOM }),
  };
}

interface OpenElement {
  readonly element: { -readonly [Key in keyof XmlElement]: XmlElement[Key] };
  /** Where its children start among those of all open elements. */
  readonly firstChild: number;
  /** By prefix. It inherits from the parent's. */
  readonly namespaces: Record<string, string | undefined>;
  readonly budgetBefore: number;
}

/** What elements with the same start tag share. Office files repeat a few tags, so this saves much memory. */
interface StartTag extends Pick<XmlElement, 'name' | 'local' | 'attributes'> {
  readonly prefix: string;
  readonly declarations: readonly string[];
}

const MAX_SHARED_TAGS = 10_000;
const NO_CHILDREN: XmlElement['children'] = [];

function readStartTag({ name, attributes }: Pick<XmlElement, 'name' | 'attributes'>): StartTag {
  const colon = name.indexOf(':');
  const declarations = Object.keys(attributes).filter(isDeclaration);
  return { name, prefix: name.slice(0, colon + 1), local: name.slice(colon + 1), attributes, declarations };
}

/** `firstLine` is where `text` starts in its file. */
export function parseXml(text: string, budget: XmlBudget, firstLine = 1, take?: Take): XmlElement {
  const parser = new SaxesParser();
  const open: OpenElement[] = [];
  const children: (XmlElement | string)[] = [];
  const startTags = new Map<string, StartTag>();
  let root: XmlElement | undefined;
  let index = 0;

  parser.on('error', (cause) => {
    const reason = cause.message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    throw new Error(`Its XML is damaged or cut short at line ${firstLine + parser.line - 1} (${reason}).`, {
      cause,
    });
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new Error(DECLARES_ENTITIES);
  });
  parser.on('opentag', (opened) => {
    if (open.length === MAX_DEPTH)
      throw new Error(`Its XML is nested over ${MAX_DEPTH} deep, which is the limit.`);
    if (--budget.elements < 0) {
      throw new Error(`It holds more than ${MAX_ELEMENTS / 1e6} million XML elements, which is the limit.`);
    }
    const parent = open.at(-1);
    const end = parser.position;
    const start = text.lastIndexOf('<', end - 1);
    const written = text.slice(start, end);
    let tag = startTags.get(written);
    if (!tag) {
      if (startTags.size === MAX_SHARED_TAGS) startTags.clear();
      startTags.set(written, (tag = readStartTag(opened)));
    }
    const { name, local, attributes } = tag;
    const namespaces = inScope(tag, parent?.namespaces ?? {});
    const space: string | undefined = attributes['xml:space'];
    const element = {
      name,
      local,
      namespace: namespaces[tag.prefix],
      attributes,
      children: NO_CHILDREN,
      start,
      contentStart: end,
      contentEnd: end,
      end,
      index: index++,
      preservesSpace: space === undefined ? parent?.element.preservesSpace === true : space === 'preserve',
    };
    root ??= element;
    open.push({ element, firstChild: children.length, namespaces, budgetBefore: budget.elements + 1 });
  });
  parser.on('closetag', ({ isSelfClosing }) => {
    const { element, firstChild, budgetBefore } = open.pop() as OpenElement;
    if (!isSelfClosing) {
      element.end = parser.position;
      element.contentEnd = text.lastIndexOf('<', element.end - 1);
    }
    if (children.length > firstChild) element.children = children.splice(firstChild);
    if (take?.(element)) budget.elements = budgetBefore;
    else children.push(element);
  });
  const addText = (content: string): void => void children.push(content);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text).close();
  return root as XmlElement;
}

function inScope(
  { attributes, declarations }: StartTag,
  outer: OpenElement['namespaces'],
): OpenElement['namespaces'] {
  if (declarations.length === 0) return outer;
  const namespaces = Object.create(outer) as OpenElement['namespaces'];
  for (const name of declarations) {
    // As a key it becomes V8's one copy of that text, so that comparing each element's namespace is quick.
    const [namespace] = Object.keys({ [attributes[name]]: true });
    namespaces[name === 'xmlns' ? '' : `${name.slice('xmlns:'.length)}:`] = namespace;
  }
  return namespaces;
}

export function isDeclaration(attribute: string): boolean {
  return attribute === 'xmlns' || attribute.startsWith('xmlns:');
}
