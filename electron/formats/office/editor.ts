import type { Extent, XmlDocument, XmlElement } from '../xml/document.ts';
import { endTagOf, startTagOf } from '../xml/elements.ts';
import { XmlWriter, type AttributeChanges } from '../xml/markup.ts';
import { Splicer } from '../xml/splicer.ts';
import type { TargetLanguage } from './language.ts';

/** Stretches of a part that make up a piece of well-formed XML. */
export type Markup = readonly Extent[];

interface Amendment {
  readonly attributes?: AttributeChanges;
  /** New children, before and after the old. */
  readonly first?: string;
  readonly last?: string;
  /** Takes the place of the old content. */
  readonly text?: string;
}

/** Gathers the changes to one part. Markup that is rendered has the changes inside it, wherever it is moved. */
export class PartEditor {
  readonly xml: XmlWriter;
  readonly language: TargetLanguage | undefined;
  readonly #document: XmlDocument;
  readonly #splicer: Splicer;
  readonly #amendments = new Map<XmlElement, Amendment>();

  constructor(document: XmlDocument, language: TargetLanguage | undefined) {
    this.xml = new XmlWriter(document);
    this.language = language;
    this.#document = document;
    this.#splicer = new Splicer(document.text);
  }

  /** `write` runs once all changes are known. Of two changes to the same stretch, the first counts. */
  replace(extent: Extent, write: () => string): void {
    this.#splicer.replace(extent, write);
  }

  remove(element: XmlElement): void {
    this.replace(element, () => '');
  }

  setText(element: XmlElement, text: string): void {
    this.amend(element, { text });
  }

  /** Several amendments of one element add up. */
  amend(element: XmlElement, { attributes, first = '', last = '', text }: Amendment): void {
    const earlier = this.#amendments.get(element);
    this.#amendments.set(element, {
      attributes: { ...earlier?.attributes, ...attributes },
      first: (earlier?.first ?? '') + first,
      last: (earlier?.last ?? '') + last,
      text: text ?? earlier?.text,
    });
  }

  render(markup: Markup = []): string {
    return markup.map((extent) => this.#splicer.render(extent)).join('');
  }

  /** The new bytes, or nothing if the part has not changed. */
  finish(): Uint8Array | undefined {
    for (const [element, { attributes, first = '', last = '', text }] of this.#amendments) {
      const head = this.xml.startTag(element, attributes) + first;
      const tail = `${last}</${element.name}>`;
      if (text !== undefined) this.replace(element, () => head + this.xml.text(text) + tail);
      else if (element.contentStart === element.end) {
        this.replace(element, () => (first || last ? head + tail : `${head.slice(0, -1)}/>`));
      } else {
        this.replace(startTagOf(element), () => head);
        this.replace(endTagOf(element), () => tail);
      }
    }
    return this.#splicer.isEdited ? this.#document.encode(this.#splicer.render()) : undefined;
  }
}
