import type { XmlDocument, XmlElement } from './document.ts';

/** New values by name. `undefined` removes the attribute. */
export type AttributeChanges = Readonly<Record<string, string | undefined>>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const ILLEGAL = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;

const reference = (character: string): string => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

/** Without the control characters that XML cannot hold. Those that part words become line breaks. */
export function legalText(text: string): string {
  return text.replace(/[\v\f]/g, '\n').replace(ILLEGAL, '');
}

/** Writes markup for one document, with references for the characters that its encoding may lack. */
export class XmlWriter {
  readonly #text: string;
  readonly #isUnicode: boolean;

  constructor(document: Pick<XmlDocument, 'text' | 'isUnicode'>) {
    this.#text = document.text;
    this.#isUnicode = document.isUnicode;
  }

  text(text: string): string {
    const escaped = legalText(text).replace(/[&<>\r]/g, reference);
    return this.#isUnicode ? escaped : escaped.replace(/[^\t-~]/gu, reference);
  }

  cdata(text: string): string {
    const unfit = this.#isUnicode ? /(\r|(?<=\]\])>)/ : /(\r|(?<=\]\])>|[^\t-~]+)/u;
    const parts = legalText(text).split(unfit);
    return parts.map((part, index) => (index % 2 ? this.text(part) : part && `<![CDATA[${part}]]>`)).join('');
  }

  /** An attribute's value, with its quotes. */
  value(text: string): string {
    return `"${this.text(text).replace(/["\t\n]/g, reference)}"`;
  }

  attributes(values: AttributeChanges): string {
    return Object.entries(values)
      .map(([name, value]) => (value === undefined ? '' : ` ${name}=${this.value(value)}`))
      .join('');
  }

  /** The element's start tag as it was written, but for these changes, and never self-closing. */
  startTag(element: XmlElement, changes: AttributeChanges = {}): string {
    const kept = this.#text
      .slice(element.start, element.contentStart - (element.contentStart === element.end ? 2 : 1))
      .replace(ATTRIBUTE, (attribute, name: string) =>
        Object.hasOwn(changes, name) ? this.attributes({ [name]: changes[name] }) : attribute,
      );
    const added = Object.entries(changes).filter(([name]) => !(name in element.attributes));
    return `${kept}${this.attributes(Object.fromEntries(added))}>`;
  }

  element(element: XmlElement, content: string, changes?: AttributeChanges): string {
    return `${this.startTag(element, changes)}${content}</${element.name}>`;
  }
}

/** For a file that is written from nothing, in UTF-8. */
export const newXml = new XmlWriter({ text: '', isUnicode: true });
