import { stemmerFor } from '../../text/stem.ts';
import { beginnings, filledWith, type Filling, type Grammar, type Slot } from './grammar.ts';

const UNINFLECTED = new Set(['zh', 'ja', 'th', 'vi', 'id', 'ms']);
/** Here a name has one form, though other nouns have several. */
const NAMES_UNINFLECTED = new Set(['fr', 'es', 'it', 'pt', 'ca', 'nl', 'sv', 'da', 'no', 'nb', 'nn', 'bg']);
const LONGEST_ENDING = 4;

/** A language with no rules of its own: Snowball's stems where it has them, and otherwise any short ending. */
export function grammarByStems(code: string): Grammar {
  const snowball = stemmerFor(code);
  const rootOf = (listed: string): string =>
    UNINFLECTED.has(code) ? listed : listed.replace(/(?<=.{4})[aeiouyаеиіоыяь]$/, '');

  function fill(slot: Slot): Filling | undefined {
    const { target, first, last, lemma, name } = slot;
    const old = target.words[last].folded;
    const unchanged = UNINFLECTED.has(code) || old === lemma?.folded;
    if (!unchanged && !(name && (slot.alike || NAMES_UNINFLECTED.has(code)))) return undefined;
    if (slot.plural && !UNINFLECTED.has(code)) return undefined;
    // The spaces that set off a word in Latin letters go with it.
    const { text } = slot.equivalent;
    const closes = (left: string, right: string): boolean =>
      /^[\u2e80-\u9fff\uff00-\uffef]{2}$/.test(left + right);
    const [before, after] = [target.words[first - 1], target.words[last + 1]];
    const filling = filledWith(slot, text);
    return {
      text,
      start: before && closes(before.text, text[0]) ? before.end : filling.start,
      end: after && closes(text.slice(-1), after.text) ? after.start : filling.end,
    };
  }

  if (snowball) {
    return { stem: snowball, stems: (word) => [snowball(word)], inflects: (a, b) => a.stem === b.stem, fill };
  }
  // Korean has a syllable to a character, and particles where others have endings.
  const shortest = code === 'ko' ? 2 : 4;
  return {
    stem: rootOf,
    stems: (word) => beginnings(word, LONGEST_ENDING),
    inflects: ({ folded }, { stem }) =>
      !UNINFLECTED.has(code) &&
      stem.length >= shortest &&
      folded.startsWith(stem) &&
      folded.length - stem.length <= LONGEST_ENDING,
    fill,
  };
}
