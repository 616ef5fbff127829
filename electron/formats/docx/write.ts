import { plainText, sameSegment, type Segment } from '../segment.ts';
import type { XmlDocument, XmlElement } from '../xml/document.ts';
import {
  attributeName,
  attributeOf,
  childNamed,
  declarationsOf,
  elementsOf,
  prefixOf,
} from '../xml/elements.ts';
import { legalText, XmlWriter, type AttributeChanges } from '../xml/markup.ts';
import { Splicer } from '../xml/splicer.ts';
import { propertiesOf, type Markup } from './content.ts';
import { byDirection, hasRightToLeft, type TargetLanguage } from '../office/language.ts';
import type { Meaning, Paragraph } from './paragraph.ts';
import { isOn, runContent } from './word.ts';

/** The schema's order, which Word insists on. Names that are not listed come last. */
const RUN_PROPERTIES =
  `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
  snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign
  rtl cs em lang eastAsianLayout specVanish oMath`.split(/\s+/);
const PARAGRAPH_PROPERTIES = `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr
  suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE
  autoSpaceDN bidi`.split(/\s+/);
/** Word has a second bold, italic and size for complex scripts such as Arabic. */
const TWINS = ['b', 'i', 'sz'];

/** Writes targets into one part of a document. */
export class PartWriter {
  readonly #document: XmlDocument;
  readonly #language: TargetLanguage | undefined;
  readonly #xml: XmlWriter;
  readonly #splicer: Splicer;
  readonly #removed = new Set<XmlElement>();

  constructor(document: XmlDocument, language: TargetLanguage | undefined) {
    this.#document = document;
    this.#language = language;
    this.#xml = new XmlWriter(document);
    this.#splicer = new Splicer(document.text);
  }

  /** The new bytes, or nothing if the part has not changed. */
  finish(): Uint8Array | undefined {
    return this.#splicer.isEdited ? this.#document.encode(this.#splicer.render()) : undefined;
  }

  writeAttribute(element: XmlElement, name: string, target: Segment): void {
    const text = plainText(target);
    if (text === element.attributes[name]) return;
    this.#splicer.replace(this.#xml.valueExtent(element, name), () => this.#xml.value(text));
  }

  /** `bindings` tie content controls to stored data, with which Word would overwrite the translation. */
  writeParagraph(paragraph: Paragraph, target: Segment, bindings: readonly XmlElement[]): void {
    const { element, joined, tags, strays, declarations } = paragraph;
    const properties = childNamed(element, 'pPr');
    const bidi = childNamed(properties, 'bidi');
    const wasRightToLeft = bidi ? isOn(bidi) : hasRightToLeft(plainText(tags.source));
    const isRightToLeft = this.#language?.isRightToLeft ?? wasRightToLeft;
    const isCopy = sameSegment(target, tags.source);
    if (isCopy && (!isRightToLeft || wasRightToLeft)) return;

    for (const binding of isCopy ? [] : bindings) {
      if (!this.#removed.has(binding)) this.#splicer.replace(binding, () => '');
      this.#removed.add(binding);
    }
    for (const earlier of joined) this.#splicer.replace(earlier, () => '');
    this.#splicer.replace(element, () => {
      let head = this.#render(properties ? [properties] : []);
      if (this.#language && (isRightToLeft ? !isOn(bidi) : wasRightToLeft)) {
        const direction = this.#property(element, 'bidi', isRightToLeft ? {} : { val: '0' });
        head = this.#properties(element, 'pPr', properties, { bidi: direction }, PARAGRAPH_PROPERTIES);
      }
      const content = head + this.#render(strays) + this.#content(paragraph, target, isRightToLeft);
      return this.#xml.element(element, content, declarations);
    });
  }

  #content({ element, tags, meanings }: Paragraph, target: Segment, isRightToLeft: boolean): string {
    const open: Meaning[] = [meanings[0]];
    const used = new Set<number>();
    return tags
      .expand(target)
      .map((run) => {
        if (typeof run === 'string') {
          const model = open.findLast((meaning) => meaning.run)?.run;
          return byDirection(legalText(run), isRightToLeft)
            .map((stretch) => this.#run(model ?? element, stretch.text, stretch.isRightToLeft))
            .join('');
        }
        const meaning = meanings[run.id];
        if (run.kind === 'standalone') return this.#render(meaning.markup);
        if (run.kind === 'close') return this.#render(open.pop()?.container?.close);
        const container =
          used.has(run.id) && !meaning.container?.isRepeatable ? undefined : meaning.container;
        used.add(run.id);
        open.push({ run: meaning.run, container });
        return this.#render(container?.open);
      })
      .join('');
  }

  /** A run that looks like `model`, or a plain one if that is the paragraph. */
  #run(model: XmlElement, text: string, isRightToLeft: boolean): string {
    const prefix = prefixOf(model);
    const old = propertiesOf(model);
    const properties = this.#properties(
      model,
      'rPr',
      old,
      this.#runChanges(model, old, isRightToLeft),
      RUN_PROPERTIES,
    );
    return `<${prefix}r${this.#xml.attributes(declarationsOf(model))}>${properties}${runContent(text, prefix, this.#xml)}</${prefix}r>`;
  }

  #runChanges(
    model: XmlElement,
    old: XmlElement | undefined,
    isRightToLeft: boolean,
  ): Record<string, string> {
    const changes: Record<string, string> = {
      rPrChange: '',
      rtl: isRightToLeft ? this.#property(model, 'rtl', {}) : '',
    };
    if (!this.#language) return changes;
    const { code, slot } = this.#language;
    changes.lang = this.#property(model, 'lang', { val: code, [slot]: code });

    const wasComplex = isOn(childNamed(old, 'rtl')) || isOn(childNamed(old, 'cs'));
    if (wasComplex !== (slot === 'bidi')) {
      changes.cs = '';
      for (const name of TWINS) {
        const [from, to] = wasComplex ? [`${name}Cs`, name] : [name, `${name}Cs`];
        const property = childNamed(old, from);
        if (property) changes[to] = this.#property(model, to, { val: attributeOf(property, 'val') });
      }
    }
    // The hint would set quotation marks and dashes in the East Asian font.
    const fonts = childNamed(old, 'rFonts');
    const hint = fonts && attributeName(fonts, 'hint');
    if (hint && slot === 'val') changes.rFonts = this.#xml.element(fonts, '', { [hint]: undefined });
    return changes;
  }

  /** A list of properties with some replaced, by local name. An empty string removes one. */
  #properties(
    owner: XmlElement,
    local: string,
    old: XmlElement | undefined,
    changes: Record<string, string>,
    order: readonly string[],
  ): string {
    const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
    const kept = (old ? elementsOf(old) : [])
      .map((child) => [child.namespace === owner.namespace ? child.local : '', this.#render([child])])
      .filter(([name]) => !Object.hasOwn(changes, name));
    const content = [...kept, ...Object.entries(changes)]
      .sort(([a], [b]) => rank(a) - rank(b))
      .map(([, xml]) => xml)
      .join('');
    const name = prefixOf(owner) + local;
    return content && (old ? this.#xml.element(old, content) : `<${name}>${content}</${name}>`);
  }

  #property(owner: XmlElement, local: string, values: AttributeChanges): string {
    // Attributes need a prefix even where the elements go without.
    const prefix = prefixOf(owner);
    const attributes = Object.entries(values).map(([name, value]) => [`${prefix || 'w:'}${name}`, value]);
    if (!prefix) attributes.unshift(['xmlns:w', owner.namespace]);
    return `<${prefix}${local}${this.#xml.attributes(Object.fromEntries(attributes))}/>`;
  }

  #render(markup: Markup = []): string {
    return markup.map((extent) => this.#splicer.render(extent)).join('');
  }
}
