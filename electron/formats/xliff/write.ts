import type { UnitTarget } from '../filter.ts';
import { plainText, sameSegment, type Segment } from '../segment.ts';
import type { XmlDocument, XmlElement } from '../xml/document.ts';
import { childNamed, contentOf, declarationsOf, prefixOf, startTagOf } from '../xml/elements.ts';
import { XmlWriter, type AttributeChanges } from '../xml/markup.ts';
import { Splicer } from '../xml/splicer.ts';
import { LAYOUT } from './inline.ts';
import { withSubs, type Passage, type TransUnit } from './trans-unit.ts';

/** Writes targets and their states into an XLIFF document. */
export class XliffWriter {
  readonly #document: XmlDocument;
  readonly #targets: ReadonlyMap<string, UnitTarget>;
  readonly #xml: XmlWriter;
  readonly #file: Splicer;
  /** Makes targets out of the markup of sources, which themselves stay as they are in the file. */
  readonly #content: Splicer;

  constructor(document: XmlDocument, targets: ReadonlyMap<string, UnitTarget>) {
    this.#document = document;
    this.#targets = targets;
    this.#xml = new XmlWriter(document);
    this.#file = new Splicer(document.text);
    this.#content = new Splicer(document.text);
  }

  /** The new bytes, or nothing if no target or state has changed. */
  finish(): Uint8Array | undefined {
    return this.#file.isEdited ? this.#document.encode(this.#file.render()) : undefined;
  }

  setAttributes(element: XmlElement, changes: AttributeChanges): void {
    this.#file.replace(startTagOf(element), () => this.#xml.startTag(element, changes));
  }

  /** Whether it changed anything. `language` replaces the one that the target declares. */
  write(transUnit: TransUnit, language: string | undefined): boolean {
    const { element, source, target, passages } = transUnit;
    const all = withSubs(passages);
    const isEdited = all.some((passage) => this.#newText(passage));
    if (!isEdited && all.every((passage) => this.#stateOf(passage) === passage.unit?.state)) return false;

    const isSegmented = passages[0].source !== source;
    for (const sub of withSubs(passages.flatMap(({ subs }) => subs)))
      this.#place(sub, sub.target ?? sub.source);
    let content: () => string;
    if (!isSegmented) content = () => this.#contentOf(passages[0]);
    else {
      const frame = target && passages.every((passage) => passage.target) ? target : source;
      for (const passage of passages)
        this.#place(passage, (frame === target && passage.target) || passage.source);
      content = () => this.#content.render(contentOf(frame));
    }

    const states = all.filter(({ unit }) => unit).map((passage) => this.#stateOf(passage));
    const state = states.includes(undefined)
      ? 'needs-translation'
      : states.includes('draft')
        ? 'needs-review-translation'
        : 'translated';
    const needsSpace = all.some((passage) => plainText(this.#newText(passage) ?? []).search(LAYOUT) >= 0);
    const changes = {
      state,
      ...(isEdited && { 'state-qualifier': undefined }),
      ...(needsSpace && !(target ?? source).preservesSpace && { 'xml:space': 'preserve' }),
      ...(language && target?.attributes['xml:lang'] && { 'xml:lang': language }),
    };
    if (element.attributes.approved === 'yes') this.setAttributes(element, { approved: 'no' });
    if (target) this.#file.replace(target, () => this.#xml.element(target, content(), changes));
    else this.#addTarget(transUnit, content, changes);
    return true;
  }

  #addTarget({ element, source }: TransUnit, content: () => string, changes: AttributeChanges): void {
    const { text } = this.#document;
    const previous = childNamed(element, 'seg-source') ?? source;
    const lead = text.slice(text.lastIndexOf('>', previous.start) + 1, previous.start);
    const name = `${prefixOf(source)}target`;
    const inherited = { ...declarationsOf(source), 'xml:space': source.attributes['xml:space'] };
    const startTag = `<${name}${this.#xml.attributes({ ...inherited, ...changes })}>`;
    const kept = text.slice(previous.start, previous.end) + (/\S/.test(lead) ? '' : lead);
    this.#file.replace(previous, () => `${kept}${startTag}${content()}</${name}>`);
  }

  #place(passage: Passage, element: XmlElement): void {
    this.#content.replace(element, () => this.#xml.element(element, this.#contentOf(passage)));
  }

  #contentOf(passage: Passage): string {
    const { source, target, unit, tags, codes, subs } = passage;
    const text = this.#newText(passage);
    if (!text) {
      if (target && tags.target) return this.#content.render(contentOf(target));
      // An untranslated segment stays empty, unless its codes carry text.
      const isCopied = !unit || subs.length > 0 || source.local === 'sub';
      return isCopied ? this.#content.render(contentOf(source)) : '';
    }
    if (!tags.target && sameSegment(text, tags.source)) return this.#content.render(contentOf(source));
    const isCdata = this.#document.text.startsWith('<![CDATA[', source.contentStart);
    const write = (run: string): string => (isCdata ? this.#xml.cdata(run) : this.#xml.text(run));
    return tags
      .expand(text)
      .map((run) => (typeof run === 'string' ? write(run) : this.#content.render(codes.get(run).markup)))
      .join('');
  }

  #targetOf({ unit }: Passage): UnitTarget | undefined {
    return unit && !unit.locked ? this.#targets.get(unit.id) : undefined;
  }

  /** The passage's target, if it is not the one that the file has. */
  #newText(passage: Passage): Segment | undefined {
    const target = this.#targetOf(passage)?.target;
    const old = passage.unit?.target;
    return target && old && sameSegment(target, old) ? undefined : target;
  }

  #stateOf(passage: Passage): UnitTarget['state'] | undefined {
    return this.#targetOf(passage)?.state ?? passage.unit?.state;
  }
}
