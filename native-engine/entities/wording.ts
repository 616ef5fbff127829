import { capitalise, isAllCapitals, startsLower, startsUpper, upperCase } from '../text/case.ts';
import { textOf } from '../text/span.ts';
import { isName } from './capitals.ts';
import type { Match } from './glossary-index.ts';
import { isEnglishPlural } from './grammar/english.ts';
import { filledWith, type Filling, type Slot } from './grammar/grammar.ts';
import type { Listed, Pair } from './locate.ts';
import { opensSentence, type Stretch, type Word } from './phrase.ts';

/** Target words, and what the way that they were found tells of them. */
export type Replaced = Stretch & Pick<Slot, 'lemma' | 'part' | 'alike'>;

/** The equivalent, inflected and in the letter case of its place. Undefined where that cannot be done safely. */
export function wordingFor(
  pair: Pair,
  match: Match,
  replaced: Replaced,
  equivalent: Listed,
): Filling | undefined {
  const { source, target, language } = pair;
  const { entry } = equivalent;
  const slot = slotFor(pair, match, replaced, equivalent);
  const kept = entry.kind === 'do-not-translate';
  const filling = slot && fill(slot, equivalent, kept && language.code !== 'tr');
  if (!filling) return undefined;

  const old = textOf(target.text, filling);
  const isLabel = replaced.alike && startsLower(entry.source) && startsUpper(textOf(source.text, match));
  let { text } = filling;
  if (isAllCapitals(textOf(source.text, match)) && isAllCapitals(old) && !isAllCapitals(entry.source))
    text = upperCase(text, language.code);
  else if (startsUpper(old) && (isLabel || opensSentence(target, slot.first)) && !kept)
    text = capitalise(text, language.code);
  return text === old ? undefined : { ...filling, text };
}

function fill(slot: Slot, { entry, text, words, isForm }: Listed, verbatim: boolean): Filling | undefined {
  const { target, first, last } = slot;
  if (slot.part || (!verbatim && !isForm && words.at(-1)?.kind !== 'punctuation')) {
    const listedPlural = slot.plural && !slot.part && entry.targetForms?.[0];
    return (
      words[0].language.grammar.fill(slot) ?? (listedPlural ? filledWith(slot, listedPlural) : undefined)
    );
  }
  // The full stop of "Acme Inc." is not put in a second time.
  const shares = (word: Word | undefined, edge: Word | undefined): number =>
    Number(word?.kind === 'punctuation' && word.text === edge?.text);
  const [before, after] = [
    shares(target.words[first - 1], words[0]),
    shares(target.words[last + 1], words.at(-1)),
  ];
  return filledWith({ ...slot, first: first - before, last: last + after }, text);
}

/** Only an English source is read for number and role. Undefined where it has a verb and the entry a noun. */
function slotFor(
  { source, target }: Pair,
  match: Match,
  replaced: Replaced,
  equivalent: Listed,
): Slot | undefined {
  const { words } = source;
  const { entry } = equivalent;
  const [{ folded, language }, listed] = [words[match.last], match.listed[match.listed.length - 1].folded];
  const english = language.code === 'en';
  const plural = english && isEnglishPlural(folded, listed);
  if (english && folded !== listed && /(ed|ing)$/.test(folded) && !startsLower(equivalent.text))
    return undefined;

  const capitalised = [entry.source, words[match.first].text].every((text) => !startsLower(text));
  const proper = isName(entry, match.listed) || folded === listed;
  const name = entry.kind
    ? entry.kind !== 'term' && !startsLower(entry.source)
    : capitalised && proper && !startsLower(equivalent.text);
  return { ...replaced, target, equivalent, name, plural, role: english ? roleOf(words, match) : undefined };
}

function roleOf(words: readonly Word[], { first, last }: Stretch): Slot['role'] {
  const article = /^(the|an?)$/.test(words[first - 1]?.folded);
  const [before, after] = [words[first - 1 - Number(article)]?.folded, words[last + 1]];
  // "the Chicago police", but not "the United States said".
  const modifies =
    article && after?.kind === 'content' && first === last && !words[last].folded.endsWith('s');
  if (before === 'of' || after?.folded === "'" || modifies) return 'owner';
  return before === 'in' ? 'place' : undefined;
}
