const MOST = 10;
const LONGEST_TEXT = 2000;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Whether a word is long enough to be a term. Chinese words come one character at a time. */
export function isTermWord(word: string): boolean {
  return /\p{L}{3}|\p{scx=Han}/u.test(word);
}

/** The longest words of a text, which are the likeliest to be terms, in small letters. */
export function termsOf(text: string, most = MOST): string[] {
  const segments = segmenter.segment(text.slice(0, LONGEST_TEXT));
  const words = new Set(Array.from(segments, ({ segment }) => segment.toLowerCase()));
  const terms = [...words].filter((word) => word.length > 1 && isTermWord(word));
  return terms.sort((a, b) => b.length - a.length).slice(0, most);
}
