import { phraseOf, type Language } from '../entities/phrase.ts';
import { overlaps } from '../text/span.ts';
import type { Written } from './review.ts';

/** In nats: the model gave such a word less than about one chance in five. */
const UNSURE = 1.6;

/** The words that the model was unsure of. `surprises` has each token's negative log-probability. */
export function unsureWords(
  { text, tokens }: Written,
  surprises: readonly number[],
  language: Language,
): string[] {
  return phraseOf(text, language).words.flatMap((word) => {
    // A token for a space alone lies at the end of the word before.
    const surprise = tokens.reduce(
      (sum, token, index) =>
        overlaps(token.start < token.end ? token : (tokens[index + 1] ?? token), word)
          ? sum + surprises[index]
          : sum,
      0,
    );
    return word.kind === 'content' && surprise > UNSURE ? [word.text] : [];
  });
}
