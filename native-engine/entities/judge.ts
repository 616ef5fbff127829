import type { Link } from '../decode/translation.ts';
import type { Span } from '../text/span.ts';
import type { Entry } from './entry.ts';
import { isFormOf } from './forms.ts';
import type { GlossaryIndex } from './glossary-index.ts';
import { isLinked, pairOf } from './locate.ts';
import { coreOf, occurrences, phraseOf, spanOf } from './phrase.ts';
import { findRight } from './post-edit.ts';

export type Verdict =
  /** An equivalent is there; or the entry has none, and no forbidden translation is. */
  | 'right'
  | 'missing'
  | 'forbidden'
  /** No equivalent is there, but the words may not mean the entry: another name, or part of a longer one. */
  | 'uncertain';

/** An entry found in a source, and how a translation treats it. The span is in the source. */
export interface Judgement extends Span {
  readonly entry: Entry;
  /** The equivalents, the preferred first. For a do-not-translate entry, its own text. */
  readonly wanted: readonly string[];
  readonly verdict: Verdict;
  /** The equivalent or the forbidden translation; otherwise the words linked to it, if there are links. */
  readonly targets: readonly Span[];
}

/** Judges each occurrence of an entry, in source order, and changes nothing. */
export function judge(
  source: string,
  translation: { readonly text: string; readonly links?: readonly Link[] },
  glossary: GlossaryIndex,
): Judgement[] {
  const phrase = phraseOf(source, glossary.from);
  const matches = glossary.find(phrase);
  const pair = pairOf(phrase, phraseOf(translation.text, glossary.to), translation.links);
  const right = findRight(pair, matches, glossary.to);
  const places = (texts: readonly string[]): Span[] =>
    texts
      .flatMap((text) => occurrences(pair.target, coreOf(text, glossary.to).words, isFormOf))
      .map((stretch) => spanOf(pair.target, stretch));
  return matches.map((match) => {
    const entry = right.get(match) ?? match.entries[0];
    const wanted = entry.kind === 'do-not-translate' ? [entry.source] : entry.equivalents;
    const found = { start: match.start, end: match.end, entry, wanted };
    const [held, forbidden] = [places(wanted), places(entry.forbidden ?? [])];
    if (held.length > 0) return { ...found, verdict: 'right', targets: held };
    if (forbidden.length > 0) return { ...found, verdict: 'forbidden', targets: forbidden };
    const targets = pair.target.words.filter((_, index) => isLinked(pair, index, match));
    const verdict = wanted.length === 0 ? 'right' : match.uncertain ? 'uncertain' : 'missing';
    return { ...found, verdict, targets };
  });
}
