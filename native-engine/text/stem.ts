import { createStemmer } from 'multilingual-stemmer';

export type Stemmer = (folded: string) => string;

const NORWEGIAN = new Set(['nb', 'nn']);
const stemmers = new Map<string, Stemmer>();

/** The Snowball stemmer for a bare language code. Where there is none, a word is its own stem. */
export function stemmerFor(language: string): Stemmer {
  let stemmer = stemmers.get(language);
  if (!stemmer) stemmers.set(language, (stemmer = create(NORWEGIAN.has(language) ? 'no' : language)));
  return stemmer;
}

function create(language: string): Stemmer {
  try {
    return createStemmer(language as Parameters<typeof createStemmer>[0]);
  } catch {
    // The library does not list its languages; it throws for one that it lacks.
    return (word) => word;
  }
}
