import type { CharacterMap } from '../../text/character-map.ts';

/** What OPUS-MT's preprocessing turned into what, beyond SentencePiece's own normalising. */
const PLAIN_FORMS = {
  '"': '“”„«»《》「」',
  "'": '‘’‚',
  '-': '–━',
  ' - ': '—',
  '. ': '。',
  ',': '、',
  ':': '∶',
  '<': '〈',
  '>': '〉',
  '[': '【',
  ']': '】',
};

/**
 * Releases differ in which marks they replaced. A model's pieces were learnt after the replacing,
 * so the marks to replace are those that its pieces lack.
 */
export function plainPunctuation(pieces: readonly string[]): CharacterMap {
  const known = new Set(pieces);
  const rules = new Map<string, string>();
  for (const [plain, marks] of Object.entries(PLAIN_FORMS))
    for (const mark of marks) if (!known.has(mark)) rules.set(mark, plain);
  return (text, start) => {
    const plain = rules.get(text[start]);
    return plain === undefined ? undefined : { length: 1, text: plain };
  };
}
