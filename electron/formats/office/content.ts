import type { XmlElement } from '../xml/document.ts';
import type { Markup } from './editor.ts';

/** A format adds what it needs to write other text that looks the same. */
export interface Text {
  readonly kind: 'text';
  readonly text: string;
}

/** A picture, a note mark, a computed field or the like. A `marker` shows nothing, and marks one end of a range. */
interface Item {
  readonly kind: 'object' | 'marker';
  readonly markup: Markup;
  readonly element?: XmlElement;
}

/** A link, a content control or a field, with text in it. */
export interface Container<T extends Text> {
  readonly kind: 'container';
  readonly open: Markup;
  readonly close: Markup;
  readonly children: readonly Content<T>[];
  /** A paragraph may have a link's markup twice, but no other container's. */
  readonly isLink: boolean;
}

/** What a paragraph is made of, in any Office format. */
export type Content<T extends Text> = T | Item | Container<T>;

export function hasText(content: readonly Content<Text>[]): boolean {
  return content.some((node) => node.kind === 'container' || (node.kind === 'text' && /\S/.test(node.text)));
}
