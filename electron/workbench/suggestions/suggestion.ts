import type { Doubt, Translation } from '../../../native-engine/decode/translation.ts';
import type { Edit, Hit } from '../../../native-engine/entities/entry.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { phraseOf } from '../../../native-engine/entities/phrase.ts';
import { postEdit } from '../../../native-engine/entities/post-edit.ts';
import type { Segment } from '../../formats/segment.ts';
import { flatten } from './flatten.ts';
import { placeTags } from './place-tags.ts';

/** A machine translation or an exact match, ready for the editor. Plain data. */
export interface Suggestion {
  /** One from the `memory` is as it was approved, and has no edits, hits or doubts. */
  readonly origin: 'machine' | 'memory';
  /** Has exactly the source's tags, well nested. */
  readonly target: Segment;
  /** What the glossary changed. Spans are in the target's plain text. */
  readonly edits: readonly Edit[];
  /** The glossary's entries in the source, and what became of each. Spans are in the source's plain text. */
  readonly hits: readonly Hit[];
  readonly doubts: readonly Doubt[];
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
  return {
    origin: 'machine',
    target: placed.target,
    edits: edited.edits.map(placed.toPlain),
    hits: edited.hits.map(flat.toPlain),
    doubts: translation.doubts,
  };
}

/** The glossary's entries in a source that has no translation yet. Spans are in its plain text. */
export function findHits(source: Segment, glossary: GlossaryIndex): Omit<Hit, 'outcome'>[] {
  const flat = flatten(source);
  return glossary
    .find(phraseOf(flat.text, glossary.from))
    .map(({ start, end, entries }) => flat.toPlain({ start, end, entry: entries[0] }));
}
