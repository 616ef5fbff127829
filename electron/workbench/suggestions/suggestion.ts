import type { Doubt, Translation } from '../../../native-engine/decode/translation.ts';
import type { Hit } from '../../../native-engine/entities/entry.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { phraseOf } from '../../../native-engine/entities/phrase.ts';
import { postEdit } from '../../../native-engine/entities/post-edit.ts';
import { overlaps, textOf, type Span } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import type { Segment } from '../../formats/segment.ts';
import { flatten } from './flatten.ts';
import { placeTags } from './place-tags.ts';
import { steeredEdits, type ShownEdit, type ShownHit } from './steered-edits.ts';

/** A machine translation or an exact match, ready for the editor. Plain data. */
export interface Suggestion {
  /** One from the `memory` is as it was approved, and has no edits, hits or doubts. */
  readonly origin: 'machine' | 'memory';
  /** Has exactly the source's tags, well nested. */
  readonly target: Segment;
  /** What the glossary changed. Spans are in the target's plain text. */
  readonly edits: readonly ShownEdit[];
  /** The glossary's entries in the source, and what became of each. Spans are in the source's plain text. */
  readonly hits: readonly ShownHit[];
  readonly doubts: readonly Doubt[];
  /** Words of the target's plain text that the model was unsure of. */
  readonly unsure?: readonly Span[];
}

/** What the engine is given for a source. Empty if there is nothing to translate. */
export function engineText(source: Segment): string {
  return flatten(source).text;
}

/** `translation` is that of `engineText(source)`. */
export function toSuggestion(source: Segment, translation: Translation, glossary: GlossaryIndex): Suggestion {
  const flat = flatten(source);
  const edited = postEdit(flat.text, translation, glossary);
  const placed = placeTags(flat, edited);
  const { unsteered, unsure = [] } = translation;
  const { edits, hits }: Pick<Suggestion, 'edits' | 'hits'> = unsteered
    ? steeredEdits(flat.text, unsteered, edited, glossary)
    : edited;
  const prescribed = [
    ...edits,
    ...edited.links
      .filter((link) => hits.some((hit) => overlaps(hit, link.source)))
      .map((link) => link.target),
  ];
  return {
    origin: 'machine',
    target: placed.target,
    edits: edits.map(placed.toPlain),
    hits: hits.map(flat.toPlain),
    doubts: translation.doubts,
    unsure: wordSpans(edited.text)
      .filter(
        (word) =>
          unsure.includes(textOf(edited.text, word)) && !prescribed.some((span) => overlaps(span, word)),
      )
      .map(placed.toPlain),
  };
}

/** The glossary's entries in a source that has no translation yet. Spans are in its plain text. */
export function findHits(source: Segment, glossary: GlossaryIndex): Omit<Hit, 'outcome'>[] {
  const flat = flatten(source);
  return glossary
    .find(phraseOf(flat.text, glossary.from))
    .map(({ start, end, entries }) => flat.toPlain({ start, end, entry: entries[0] }));
}
