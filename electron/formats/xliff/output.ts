import { plainText, sameSegment, type Segment, type Tag } from '../segment.ts';
import type { Extent, XmlDocument, XmlElement } from '../xml/document.ts';
import { contentOf, declarationsOf, endTagOf, prefixOf, startTagOf } from '../xml/elements.ts';
import { XmlWriter, type AttributeChanges } from '../xml/markup.ts';
import { Splicer } from '../xml/splicer.ts';
import { LAYOUT, type InlineRules } from './inline.ts';
import type { Passage } from './passage.ts';
import { descendantsOf } from './structure.ts';

/** How the markup of a source becomes that of a target. */
export interface Copier {
  copy(extent: Extent): string;
  /** For a version that has rules about its codes: the runs to write, and a way to write each tag in turn. */
  arrange?(runs: Segment): { runs: Segment; write(tag: Tag): string };
}

/** An XLIFF document that is being written. No two of its edits may have the same extent. */
export class Output {
  readonly xml: XmlWriter;
  readonly text: string;
  readonly #document: XmlDocument;
  readonly #rules: InlineRules;
  readonly #file: Splicer;

  constructor(document: XmlDocument, rules: InlineRules) {
    this.xml = new XmlWriter(document);
    this.text = document.text;
    this.#document = document;
    this.#rules = rules;
    this.#file = new Splicer(document.text);
  }

  /** The new bytes, or nothing if nothing has changed. */
  finish(): Uint8Array | undefined {
    return this.#file.isEdited ? this.#document.encode(this.#file.render()) : undefined;
  }

  slice({ start, end }: Extent): string {
    return this.text.slice(start, end);
  }

  replace(extent: Extent, markup: string): void {
    this.#file.replace(extent, () => markup);
  }

  /** A new element. Its content is markup. */
  create(name: string, attributes: AttributeChanges, content?: string): string {
    const start = `<${name}${this.xml.attributes(attributes)}`;
    return content === undefined ? `${start}/>` : `${start}>${content}</${name}>`;
  }

  /** The element with these changes and no content. */
  empty(element: XmlElement, changes: AttributeChanges): string {
    return `${this.xml.startTag(element, changes).slice(0, -1)}/>`;
  }

  setAttributes(element: XmlElement, changes: AttributeChanges): void {
    const isNew = Object.entries(changes).some(([name, value]) => element.attributes[name] !== value);
    if (!isNew) return;
    const isEmpty = element.contentStart === element.end;
    this.replace(
      startTagOf(element),
      isEmpty ? this.empty(element, changes) : this.xml.startTag(element, changes),
    );
  }

  /** Adds to the end of its content. */
  append(element: XmlElement, markup: string): void {
    if (element.contentStart === element.end) this.replace(element, this.xml.element(element, markup));
    else this.replace(endTagOf(element), markup + this.slice(endTagOf(element)));
  }

  /** The white space before an element, for laying out a new neighbour like it. */
  leadOf({ start }: XmlElement): string {
    const lead = this.text.slice(this.text.lastIndexOf('>', start) + 1, start);
    return /\S/.test(lead) ? '' : lead;
  }

  /** The `target` with this content, which is made like its `source` if the file has none. */
  target(
    { source, target }: Pick<Passage, 'source' | 'target'>,
    content: string,
    changes: AttributeChanges,
  ): string {
    if (target) return this.xml.element(target, content, changes);
    const inherited = { ...declarationsOf(source), 'xml:space': source.attributes['xml:space'] };
    return this.create(`${prefixOf(source)}target`, { ...inherited, ...changes }, content);
  }

  /** Whether some of the text would be taken for the XML's layout. */
  needsSpace(text: Segment | undefined): boolean {
    return !this.#rules.keepsSpace && plainText(text ?? []).search(LAYOUT) >= 0;
  }

  /** The content of a passage's target, for this text. The old target's comments then span all of it. */
  content(passage: Passage, text: Segment, copier: Copier): string {
    const marksIn = (side: XmlElement | undefined): XmlElement[] =>
      descendantsOf(side).filter((element) => this.#rules.markOf?.(element));
    const isCopy = !passage.tags.target && sameSegment(text, passage.tags.source);
    let content =
      isCopy && marksIn(passage.source).length === 0
        ? copier.copy(contentOf(passage.source))
        : this.#runs(passage, text, copier);
    for (const mark of marksIn(passage.target).reverse()) {
      const kind = this.#rules.markOf?.(mark);
      if (kind === 'anchor-end') content += this.slice(mark);
      else if (kind !== 'anchor') continue;
      else if (mark.children.length === 0) content = this.slice(mark) + content;
      else content = this.xml.element(mark, content);
    }
    return content;
  }

  #runs({ source, tags, codes }: Passage, text: Segment, copier: Copier): string {
    if (text.length === 0) return '';
    const isCdata = this.text.startsWith('<![CDATA[', source.contentStart);
    const escape = (run: string): string => (isCdata ? this.xml.cdata(run) : this.xml.text(run));
    const expanded = tags.expand(text);
    const { runs, write } = copier.arrange?.(expanded) ?? {
      runs: expanded,
      write: (tag: Tag) => copier.copy(codes.get(tag).markup),
    };
    return runs.map((run) => (typeof run === 'string' ? escape(run) : write(run))).join('');
  }
}
