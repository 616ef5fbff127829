import type { Markup } from '../office/editor.ts';
import { describe } from '../office/looks.ts';
import { tagContent, type Tagged } from '../office/tagged.ts';
import type { XmlElement } from '../xml/document.ts';
import { elementsOf } from '../xml/elements.ts';
import { propertiesOf, readContent, type WordText } from './content.ts';

export interface Paragraph {
  readonly element: XmlElement;
  /** The paragraphs before it that become part of it, because their ends are tracked deletions. */
  readonly joined: readonly XmlElement[];
  readonly tagged: Tagged<WordText>;
  readonly strays: Markup;
  readonly declarations: Record<string, string>;
}

/** Run properties that do not set one run's look apart from its neighbour's. */
const UNSEEN = new Set(['lang', 'noProof', 'rPrChange', 'rtl', 'cs', 'ins', 'webHidden']);

/** Nothing if the paragraph has no text to translate. */
export function readParagraph(element: XmlElement, joined: readonly XmlElement[]): Paragraph | undefined {
  const { content, strays, declarations } = readContent([...joined, element]);
  const tagged = tagContent(content, lookOf);
  return tagged && { element, joined, tagged, strays, declarations };
}

function isUnseen(name: string, value: string): boolean {
  return name.endsWith(':hint') || (name.endsWith(':val') && value === 'true');
}

function lookOf({ run }: WordText): string[] {
  const properties = propertiesOf(run);
  return (properties ? elementsOf(properties) : [])
    .filter(({ local }) => !UNSEEN.has(local))
    .map((property) => describe(property, isUnseen))
    .filter((property) => property !== 'rFonts()');
}
