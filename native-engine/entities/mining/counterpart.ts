import type { Link } from '../../decode/translation.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { indexesOf, spanOf, type Phrase, type Stretch } from '../phrase.ts';
import { similarity, spellingOf } from '../spelling.ts';

/** Words that are spelt less alike are not taken for the same name. */
const ALIKE = 0.6;
/** With no link of their own, this many words beside the linked ones may be parts of the same compound. */
const MOST_PARTS = 2;

/** Where a capital does not show a name. */
export function capitalisesNouns(language: string): boolean {
  return language === 'de' || language === 'lb';
}

/**
 * The words of `other` that translate a span of `given`. In each link, `source` is the side of `given`.
 * Where no link leads from the span, they are the words that are spelt most like it.
 */
export function counterpartOf(
  given: Phrase,
  span: Span,
  other: Phrase,
  links: readonly Link[],
): Span | undefined {
  const own = links.filter(({ source }) => overlaps(source, span));
  const stretch = linkedStretch(other, own, links) ?? alikeStretch(given, span, other);
  return stretch && spanOf(other, stretch);
}

/** The run with the most linked words. Stop words and words with no link may lie between them. */
function linkedStretch({ words }: Phrase, own: readonly Link[], all: readonly Link[]): Stretch | undefined {
  const isIn = (links: readonly Link[], at: number): boolean =>
    links.some(({ target }) => overlaps(target, words[at]));
  const isLoose = (at: number): boolean => words[at]?.kind === 'content' && !isIn(all, at);
  const runs: number[][] = [[]];
  words.forEach(({ kind }, at) => {
    if (kind === 'content' && isIn(own, at)) runs[runs.length - 1].push(at);
    else if (kind !== 'stop' && !isLoose(at) && !isIn(own, at)) runs.push([]);
  });
  const run = runs.reduce((best, next) => (next.length > best.length ? next : best));
  if (run.length === 0) return undefined;
  let [first, last] = [run[0], run[run.length - 1]];
  // A compound has one link however many words it translates, so a long word may claim its unlinked neighbours.
  const letters = own.reduce((sum, { source }) => sum + source.end - source.start, 0);
  const fits = (from: number, to: number): boolean =>
    words[to].end - words[from].start <= letters + MOST_PARTS;
  for (let added = 0; added < MOST_PARTS; added++) {
    if (isLoose(first - 1) && fits(first - 1, last)) first--;
    else if (isLoose(last + 1) && fits(first, last + 1)) last++;
  }
  return { first, last };
}

function alikeStretch(given: Phrase, span: Span, other: Phrase): Stretch | undefined {
  const words = given.words.filter((word) => overlaps(word, span));
  const wanted = spellingOf(words);
  let best: (Stretch & { score: number }) | undefined;
  for (let first = 0; words.length > 0 && first + words.length <= other.words.length; first++) {
    const stretch = { first, last: first + words.length - 1 };
    const score = similarity(wanted, spellingOf(indexesOf(stretch).map((at) => other.words[at])));
    if (wanted && score >= ALIKE && score > (best?.score ?? 0)) best = { ...stretch, score };
  }
  return best;
}
