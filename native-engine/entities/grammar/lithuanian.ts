import { startsLower } from '../../text/case.ts';
import type { Word } from '../phrase.ts';
import {
  beginnings,
  filledWith,
  rewritten,
  type Filling,
  type Grammar,
  type Slot,
  type Spelt,
} from './grammar.ts';

const [NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE, INSTRUMENTAL, LOCATIVE, PLURAL] = [0, 1, 2, 3, 4, 5, 6];

const COMMONEST_FIRST = [NOMINATIVE, GENITIVE, ACCUSATIVE, LOCATIVE, DATIVE, INSTRUMENTAL];

/** The endings of the six cases in the singular, and then in the plural. */
type Declension = readonly string[];
const declensions = (...rows: string[]): Declension[] => rows.map((row) => row.split(' '));

/** Of those with the same nominative, the first is the usual one. */
const NOUNS = declensions(
  'ias io iui ią iu yje iai ių iams ius iais iuose',
  'jas jo jui ją ju juje jai jų jams jus jais juose',
  'ius iaus iui ių iumi iuje iai ių iams ius iais iuose',
  'as o ui ą u e ai ų ams us ais uose',
  'is io iui į iu yje iai ių iams ius iais iuose',
  'ys io iui į iu yje iai ių iams ius iais iuose',
  'is ies iai į imi yje ys ių ims is imis yse',
  'us aus ui ų umi uje ūs ų ums us umis uose',
  'uo ens eniui enį eniu enyje enys enų enims enis enimis enyse',
  'a os ai ą a oje os ų oms as omis ose',
  'ė ės ei ę e ėje ės ių ėms es ėmis ėse',
);
/** The last has the nominative of most nouns, and so is only for words in small letters. */
const ADJECTIVES = declensions(
  'oji osios ajai ąją ąja ojoje osios ųjų osioms ąsias osiomis osiose',
  'asis ojo ajam ąjį uoju ajame ieji ųjų iesiems uosius aisiais uosiuose',
  'inis inio iniam inį iniu iniame iniai inių iniams inius iniais iniuose',
  'as o am ą u ame i ų iems us ais uose',
);
const ALL = [...ADJECTIVES.slice(0, 2), ...NOUNS, ...ADJECTIVES.slice(2)];
const ENDINGS = [...new Set(ALL.flat())].sort((a, b) => b.length - a.length);

const CASE_AFTER: readonly [RegExp, number][] = [
  [/^(iš|nuo|iki|prie|ant|be|dėl|tarp|link|šalia|netoli|virš)$/, GENITIVE],
  [/^(į|apie|per|pas|pagal|prieš|aplink)$/, ACCUSATIVE],
  [/^(su|ties)$/, INSTRUMENTAL],
];
const VERB = /(?<=.{3})((uo|au|[yėo])tis?|ti)$/;

/** A root's last t or d is č or dž before an i that softens a back vowel. */
const hardened = (root: string): string => root.replace(/či?$/, 't').replace(/dži?$/, 'd');
function joined(root: string, ending: string): string {
  const hard = /(č|dž)$/.test(root) && /^(i[^aąouų]|[įyeėę]|i$)/.test(ending) ? hardened(root) : root;
  return (/^i[aąouų]/.test(ending) ? hard.replace(/t$/, 'č').replace(/d$/, 'dž') : hard) + ending;
}

/** The ways to read a listed word: a nominative's root and declension, and whether it is a plural. */
function readings(
  listed: string,
  among: readonly Declension[],
): { root: string; row: Declension; number: number }[] {
  return [NOMINATIVE, PLURAL].flatMap((number) =>
    among
      .filter((row) => listed.endsWith(row[number]) && listed.length > row[number].length + 1)
      .map((row) => ({ root: listed.slice(0, -row[number].length), row, number })),
  );
}

function stem(listed: string): string {
  if (VERB.test(listed)) return hardened(listed.replace(VERB, ''));
  const ending = ENDINGS.find((each) => listed.endsWith(each) && listed.length > each.length + 2);
  return hardened(listed.slice(0, ending ? -ending.length : undefined));
}

function inflects(word: Spelt, listed: Spelt): boolean {
  const small = startsLower(listed.text);
  if (small && VERB.test(listed.folded)) {
    const rest = word.folded.replace(/^ne(?=....)/, '').replace(/č(?=i)/, 't');
    return [word.folded, rest].some(
      (each) => each.startsWith(listed.stem) && !/[iyė]m(?!e$)|toj/.test(each.slice(listed.stem.length)),
    );
  }
  if (word.folded[0] !== listed.folded[0]) return false;
  // An adjective also changes its gender.
  const lemmas = [
    listed.folded,
    ...(small ? [listed.folded.replace(/inis$/, 'inė').replace(/as$/, 'a')] : []),
  ];
  return lemmas.some((lemma) =>
    readings(lemma, ALL).some(({ root, row }) => row.some((ending) => joined(root, ending) === word.folded)),
  );
}

/** The case, plus `PLURAL` for that number, in which the slot's words stand. */
function caseOf(slot: Slot, head: Word, plural: boolean): number | undefined {
  const { target, first, last, lemma, role } = slot;
  const old = target.words[last].folded;
  const governed = CASE_AFTER.find(([pattern]) => pattern.test(target.words[first - 1]?.folded))?.[1];
  const modifies = role === 'owner' && target.words[last + 1]?.kind === 'content';
  const expected = modifies ? GENITIVE : (governed ?? (role && { place: LOCATIVE, owner: GENITIVE }[role]));
  const unmarked = (expected ?? NOMINATIVE) + (plural ? PLURAL : 0);
  const model = lemma ?? (slot.alike ? head : undefined);
  const rows = model ? readings(model.folded, NOUNS).map(({ row }) => row) : [];
  // A foreign word that was copied shows no case.
  if (old === lemma?.folded && (slot.alike || rows.length === 0)) return unmarked;

  const formsIn = (among: readonly Declension[]): [number, string][] =>
    among.flatMap((row) => [...row.entries()].filter(([, ending]) => old.endsWith(ending)));
  const own = formsIn(rows);
  /** Where an ending serves several cases, the sentence decides, then the longer ending, then the commoner case. */
  const worth = ([form, ending]: [number, string]): number =>
    4 * Number(form % PLURAL === expected) +
    3 * Number(form >= PLURAL === plural) +
    2 * ending.length -
    COMMONEST_FIRST.indexOf(form % PLURAL) / 10;
  const [best] = (own.length > 0 ? own : formsIn(NOUNS)).sort((a, b) => worth(b) - worth(a));
  return best?.[0] ?? (slot.name ? unmarked : undefined);
}

/** Adjectives and first names agree with the last word. A genitive, as in "Šiaurės Korėja", stays. */
function agrees({ text, folded }: Word, number: number, head: Word, headNumber: number): boolean {
  if (number === PLURAL) return headNumber === PLURAL && /(inės|osios|ai|ieji)$/.test(folded);
  // "Kosta Rika" is one name, and "Dalia Grybauskaitė" two.
  if (folded.endsWith('a')) return startsLower(text) || /(ienė|aitė|ytė|ūtė)$/.test(head.folded);
  return !folded.endsWith('aus');
}

function fill(slot: Slot): Filling | undefined {
  const { equivalent } = slot;
  const head = equivalent.words[equivalent.words.length - 1];
  if (VERB.test(head.folded) && startsLower(head.text)) {
    return VERB.test(slot.target.words[slot.last].folded) ? filledWith(slot, equivalent.text) : undefined;
  }
  const headNumber = readings(head.folded, NOUNS)[0]?.number ?? 0;
  const form = caseOf(slot, head, slot.plural || (slot.alike && headNumber === PLURAL));
  if (form === undefined) return undefined;
  const number = !slot.name && form >= PLURAL ? PLURAL : headNumber;
  const decline = (word: Word): string => {
    const adjectives = word === head ? [] : ADJECTIVES.slice(0, startsLower(word.text) ? undefined : -1);
    const [reading] = word.kind === 'content' ? readings(word.folded, [...adjectives, ...NOUNS]) : [];
    if (!reading || (word !== head && !agrees(word, reading.number, head, headNumber))) return word.text;
    return joined(word.text.slice(0, reading.root.length), reading.row[number + (form % PLURAL)]);
  };
  return filledWith(slot, rewritten(equivalent, decline));
}

export const lithuanian: Grammar = {
  stem,
  stems: (word) => beginnings(word, 11).map(hardened),
  inflects,
  fill,
};
