import { createStemmer } from 'multilingual-stemmer';

export type Stemmer = (folded: string) => string;

const NORWEGIAN = new Set(['nb', 'nn']);
const stemmers = new Map<string, Stemmer | undefined>();

/** The Snowball stemmer for a bare language code. Undefined where there is none. */
export function stemmerFor(language: string): Stemmer | undefined {
  if (!stemmers.has(language)) stemmers.set(language, create(NORWEGIAN.has(language) ? 'no' : language));
  return stemmers.get(language);
}

function create(language: string): Stemmer | undefined {
  try {
    return createStemmer(language as Parameters<typeof createStemmer>[0]);
  } catch {
    // The library does not list its languages; it throws for one that it lacks.
    return undefined;
  }
}
