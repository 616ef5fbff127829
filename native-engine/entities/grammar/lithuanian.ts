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
const VERB = /(?<=.{3})(uo|au|[yėo])?ti(s)?$/;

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
function caseOf(slot: Slot): number | undefined {
  const { target, first, last, lemma, role } = slot;
  const old = target.words[last].folded;
  const governed = CASE_AFTER.find(([pattern]) => pattern.test(target.words[first - 1]?.folded))?.[1];
  const expected = governed ?? (role && { place: LOCATIVE, owner: GENITIVE }[role]);
  const known = lemma ? readings(lemma.folded, NOUNS).map(({ row }) => row) : [];
  // A foreign word that was copied shows no case.
  if (old === lemma?.folded && (slot.alike || known.length === 0)) {
    return (expected ?? NOMINATIVE) + (slot.plural ? PLURAL : 0);
  }
  const fits = (known.length > 0 ? known : NOUNS).flatMap((row) =>
    [...row.entries()].filter(([, ending]) => old.endsWith(ending)),
  );
  const worth = ([form, ending]: [number, string]): number =>
    4 * Number(form % PLURAL === expected) +
    2 * ending.length +
    3 * Number(form >= PLURAL === slot.plural) -
    (form % PLURAL === DATIVE ? 0.5 : (form % PLURAL) / 10) -
    (ending === 'e' && form === INSTRUMENTAL ? 0.2 : 0);
  return (
    fits.sort((a, b) => worth(b) - worth(a))[0]?.[0] ?? (slot.name ? (expected ?? NOMINATIVE) : undefined)
  );
}

/** Words in the genitive, as "Šiaurės" in "Šiaurės Korėja", stay. Adjectives and first names agree. */
function fill(slot: Slot): Filling | undefined {
  const { words } = slot.equivalent;
  const head = words[words.length - 1];
  const form = caseOf(slot);
  if (VERB.test(head.folded) && startsLower(head.text)) {
    return VERB.test(slot.target.words[slot.last].folded)
      ? filledWith(slot, slot.equivalent.text)
      : undefined;
  }
  if (form === undefined) return undefined;
  const listedPlural = readings(head.folded, NOUNS)[0]?.number === PLURAL;
  const number = listedPlural || (!slot.name && form >= PLURAL) ? PLURAL : 0;
  const decline = (word: Word): string => {
    const modifier = word !== head;
    const adjectives = ADJECTIVES.slice(0, !modifier ? 0 : startsLower(word.text) ? 4 : 3);
    const [reading] = readings(word.folded, [...adjectives, ...NOUNS]);
    if (!reading || word.kind !== 'content') return word.text;
    const agrees =
      reading.number === PLURAL
        ? listedPlural && /(inės|osios|ai|ieji)$/.test(word.folded)
        : !/aus$/.test(word.folded) &&
          (startsLower(word.text) || !word.folded.endsWith('a') || /(ienė|aitė|ytė|ūtė)$/.test(head.folded));
    if (modifier && !agrees) return word.text;
    return joined(word.text.slice(0, reading.root.length), reading.row[number + (form % PLURAL)]);
  };
  return filledWith(slot, rewritten(slot.equivalent, decline));
}

export const lithuanian: Grammar = {
  stem,
  stems: (word) => beginnings(word, 11).map(hardened),
  inflects,
  fill,
};
