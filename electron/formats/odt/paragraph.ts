import { hasText, type Content, type Text } from '../office/content.ts';
import type { Markup, PartEditor } from '../office/editor.ts';
import { tagContent, writeTagged, type Tagged } from '../office/tagged.ts';
import type { Segment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, declarationsOf, endTagOf, prefixOf, startTagOf } from '../xml/elements.ts';
import { odfName } from './names.ts';
import type { SpanLook } from './styles.ts';

interface SpanText extends Text {
  /** Those around it, outermost first. */
  readonly spans: readonly XmlElement[];
}

export interface Paragraph {
  readonly element: XmlElement;
  readonly tagged: Tagged<SpanText>;
  /** The ids of the tracked changes that it has marks of. */
  readonly changes: readonly string[];
  /** Namespaces declared inside the paragraph, which content needs wherever it is moved. */
  readonly declarations: Record<string, string>;
}

export const CHANGE_MARK = /^text:change(?:-start|-end)?$/;
const MARKER = /-(?:start|end|mark)$|^text:(?:bookmark|number)$|^office:annotation$/;
const WRAPPERS = new Set(['text:a', 'text:meta', 'text:meta-field']);
/** A longer row of spaces is kept as it is, as a tag. */
const MAX_SPACES = 200;

/** Nothing if the paragraph has no text to translate. */
export function readParagraph(element: XmlElement, lookOf: SpanLook): Paragraph | undefined {
  const changes: string[] = [];
  const declarations: Record<string, string> = {};
  let isAfterSpace = true;

  const read = (parent: XmlElement, spans: readonly XmlElement[]): Content<SpanText>[] => {
    Object.assign(declarations, declarationsOf(parent));
    return parent.children.flatMap((child): Content<SpanText> | Content<SpanText>[] => {
      if (typeof child === 'string') {
        const text = child
          .replace(/[ \t\r\n]+/g, ' ')
          .slice(isAfterSpace && /^[ \t\r\n]/.test(child) ? 1 : 0);
        if (text) isAfterSpace = text.endsWith(' ');
        return text ? { kind: 'text', text, spans } : [];
      }
      const name = odfName(child);
      if (name === 'text:span') return read(child, [...spans, child]);
      // A reading aid belongs to the source's characters, so only the text under it is kept.
      if (name === 'text:ruby') return read(childNamed(child, 'ruby-base') ?? child, spans);
      if (CHANGE_MARK.test(name)) changes.push(attributeOf(child, 'change-id') ?? '');
      if (CHANGE_MARK.test(name) || name === 'text:soft-page-break') return [];
      if (MARKER.test(name)) return { kind: 'marker', markup: [child] };
      const children = WRAPPERS.has(name) ? read(child, spans) : [];
      if (hasText(children)) {
        const [open, close] = [[startTagOf(child)], [endTagOf(child)]];
        return { kind: 'container', open, close, children, isLink: name === 'text:a' };
      }
      isAfterSpace = false;
      const text = whiteSpaceOf(child, name);
      return text ? { kind: 'text', text, spans } : { kind: 'object', markup: inSpans(spans, child) };
    });
  };
  const tagged = tagContent(read(element, []), ({ spans }) => lookOf(spans));
  return tagged && { element, tagged, changes, declarations };
}

function whiteSpaceOf(element: XmlElement, name: string): string | undefined {
  if (name === 'text:tab') return '\t';
  if (name === 'text:line-break') return '\n';
  const count = name === 'text:s' ? Number(attributeOf(element, 'c') ?? 1) : 0;
  return count > 0 && count <= MAX_SPACES ? ' '.repeat(count) : undefined;
}

function inSpans(spans: readonly XmlElement[], element: XmlElement): Markup {
  return [...spans.map(startTagOf), element, ...spans.map(endTagOf).reverse()];
}

export function writeParagraph(
  editor: PartEditor,
  { element, tagged, declarations }: Paragraph,
  target: Segment,
): void {
  const prefix = prefixOf(element);
  editor.replace(element, () => {
    let isAfterSpace = true;
    const writeSpace = (space: string, at: number): string => {
      if (space === '\t' || space === '\n') return `<${prefix}${space === '\t' ? 'tab' : 'line-break'}/>`;
      // Readers drop a space that starts the paragraph or follows another.
      const plain = at === 0 && isAfterSpace ? '' : ' ';
      const count = space.length - plain.length;
      return (
        plain + (count > 1 && prefix ? `<${prefix}s ${prefix}c="${count}"/>` : `<${prefix}s/>`.repeat(count))
      );
    };
    const content = writeTagged(editor, tagged, target, (text, model) => {
      const spans = model?.spans ?? [];
      const written = editor.xml.text(text).replace(/[\t\n]| +/g, writeSpace);
      isAfterSpace = text.endsWith(' ');
      return editor.render(spans.map(startTagOf)) + written + editor.render(spans.map(endTagOf).reverse());
    });
    return editor.xml.element(element, content, declarations);
  });
}
