import { splitSentences } from '../../text/sentences.ts';
import { textOf } from '../../text/span.ts';
import type { Tools } from '../attempt.ts';

/** A longer sentence, or as much typing, gets no help: it would come late, and be poor. */
const MOST_TOKENS = 160;

/** The sentence that a translator is at. Each side's `start` is where it begins in the whole text. */
export interface Sentence {
  readonly source: { readonly text: string; readonly start: number };
  readonly typed: { readonly text: string; readonly start: number };
}

/** Takes it that sentences are translated one for one, until the source has no more. */
export function sentenceAt(
  source: string,
  typed: string,
  { reader, languages }: Tools,
): Sentence | undefined {
  const sources = splitSentences(source, languages.from);
  // With a capital added, a sentence that has just been closed is followed by an empty one.
  const begun = splitSentences(/\p{L}$/u.test(typed) ? typed : `${typed}Aa`, languages.to);
  const index = Math.max(0, Math.min(begun.length, sources.length) - 1);
  if (!sources[index]) return undefined;
  const start = Math.min(begun[index]?.start ?? 0, typed.length);
  const sentence = {
    source: { text: textOf(source, sources[index]), start: sources[index].start },
    typed: { text: typed.slice(start), start },
  };
  return Object.values(sentence).some(({ text }) => reader.exceeds(text, MOST_TOKENS)) ? undefined : sentence;
}

/** Whether the typing has been closed as its source is. Too short a text ends in an abbreviation or an ordinal. */
export function isFinished({ source, typed }: Sentence): boolean {
  const closed = (text: string): boolean => /\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}"']*\s*$/u.test(text);
  return closed(source.text) && closed(typed.text) && typed.text.length > source.text.length / 2;
}
