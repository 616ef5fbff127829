import { isAllCapitals, startsLower } from '../../text/case.ts';
import { beginnings, filledWith, type Filling, type Grammar, type Slot, type Spelt } from './grammar.ts';

/** In a template, A and I follow the last vowel, D the last consonant, and a letter in brackets only parts vowels. */
const CASES = ['DAn', 'DA', '(n)In', '(y)lA', '(y)A', '(y)I'];
const I = '[ıiuü]';
const CASE = `(n?[dt][ae]n)|(n?[dt][ae])|(n?${I}n)|(y?l[ae])|([yn]?[ae])|([yn]?${I})`;
const TAIL = `(ki(?:l[ae]r)?(?:n?${I}n?|n?[dt][ae]n?|n?[ae])?)?([dt]${I}r)?`;
/** Plural, possessive, case, "-ki" and the copula: all that inflects a noun. */
const SUFFIXES = new RegExp(`^(?:l[ae]r)?(?:s?${I}|${I}?[mn](?:${I}z)?)?(?:${CASE})?${TAIL}$`);
/** Those that can be carried to another noun. */
const CARRIED = new RegExp(
  `^(l[ae]r)?(s${I}|${I}(?=n[^ıiuü]|n${I}n?$|yl)|(?<=r)${I}(?=$))??(?:${CASE})?(ki)?([dt]${I}r)?$`,
);
const VERB = /(?<=..)m[ae]k$/;
/** What may come first after a verb's root: voice, negation, tense, mood or nothing. */
const VERBAL = new RegExp(
  `^($|m|[dt]${I}|y?${I}[lnpry]|y?[ae](c[ae]|[nr]|bil|l${I}m|m)|s[ae]|s${I}n|r(?![ae])|n[dmıiuüae])`,
);
const VOWEL = /[aeıioöuüâîû]$/;
const SOFT: Record<string, string | undefined> = { k: 'ğ', p: 'b', t: 'd', ç: 'c' };
/** The last word of a compound noun, as in "araç çubuğu", has a possessive already. */
const POSSESSED = new RegExp(`(l[ae]r${I}|[aeıioöuü]s${I}|ğ${I}|(iyet|devlet|şehr|körfez|deniz|göl)${I})$`);

const hardened = (root: string): string => root.replace(/[ğgbdc]$/, (soft) => 'kkptç'['ğgbdc'.indexOf(soft)]);

function attach(sound: string, template: string): string {
  let word = sound;
  for (const [letter] of template.matchAll(/\(.\)|./g)) {
    const vowel = /[aeıioöuüâîû](?=[^aeıioöuüâîû]*$)/.exec(word)?.[0] ?? 'e';
    if (letter.length > 1) word += VOWEL.test(word) ? letter[1] : '';
    else if (letter === 'A') word += 'aıouâû'.includes(vowel) ? 'a' : 'e';
    else if (letter === 'I') word += 'ıııiiiuuuüü'['aıâeiîouûöü'.indexOf(vowel)];
    else word += letter === 'D' ? (/[çfhkpsşt]$/.test(word) ? 't' : 'd') : letter;
  }
  return word.slice(sound.length);
}

/** The ways in which a listed noun begins before suffixes: "kitap", "kitab"; "şehir", "şehr"; "çubuğu", "çubuk". */
function roots(listed: string): string[] {
  const soft = listed.replace(/nk$/, 'ng').replace(/[kptç]$/, (hard) => SOFT[hard] as string);
  return [listed, soft, listed.replace(/(?<=..)[ıiuü](?=[lmnrz]$)/, '')];
}

const unpossessed = (listed: string): string =>
  hardened(listed.replace(/(?<=[aeıioöuü])s[ıiuü]$|(?<=..)[ıiuü]$/, ''));

function inflects({ folded }: Spelt, listed: Spelt): boolean {
  if (folded[0] !== listed.folded[0]) return false;
  if (startsLower(listed.text) && VERB.test(listed.folded)) {
    const root = listed.folded.replace(VERB, '');
    // "bekle" loses its vowel in "bekliyor".
    const beginsWith = (each: string): boolean =>
      folded.startsWith(each) && VERBAL.test(folded.slice(each.length));
    if ([...roots(root), root.replace(/(?<=...)[ae]$/, '')].some(beginsWith)) return true;
  }
  const plural = unpossessed(listed.folded);
  const possessedPlural = plural + attach(plural, 'lArI');
  return [...roots(listed.folded), ...(plural === listed.folded ? [] : [possessedPlural])].some((root) => {
    const rest = folded.slice(root.length);
    // A changed root comes only before a vowel.
    const possible = root === listed.folded || root === possessedPlural || VOWEL.test(rest.charAt(0));
    const clashes = VOWEL.test(root) && VOWEL.test(rest.charAt(0));
    return folded.startsWith(root) && possible && !clashes && SUFFIXES.test(rest);
  });
}

function stem(listed: string): string {
  const root = listed.replace(VERB, '');
  return hardened(root.replace(/(?<=..[aeıioöuü])s[ıiuü]$|(?<=...)[aeıiuü]$|(?<=..)[ıiuü][lmnrz]$/, ''));
}

/** The old word's suffixes, made again for the equivalent by vowel harmony. A name takes them after an apostrophe. */
function fill(slot: Slot): Filling | undefined {
  const { target, equivalent, last, lemma, name } = slot;
  const [old, mark, suffix] = target.words.slice(last, last + 3);
  const head = equivalent.words[equivalent.words.length - 1];
  const apart = mark?.folded === "'" && mark.start === old.end && suffix?.start === mark.end;
  const bases = lemma ? roots(lemma.folded) : slot.alike ? [old.folded.slice(0, head.folded.length)] : [];
  const base = apart || (name && !lemma) ? old.folded : bases.find((root) => old.folded.startsWith(root));
  const carried =
    base === undefined ? null : CARRIED.exec(apart ? suffix.folded : old.folded.slice(base.length));
  if (!carried || (VERB.test(head.folded) && VERB.test(old.folded) !== (carried[0] === ''))) return undefined;

  const [, plural, possessive, ...rest] = carried;
  const compound = equivalent.words.length > 1 && (name ? POSSESSED : /[ıiuü]$/).test(head.folded);
  const possessed = compound || possessive !== undefined;
  const ending = CASES[rest.findIndex((part, index) => part && index < CASES.length)] ?? '';
  const template = [
    plural ? 'lAr' : '',
    possessed && (plural || !compound) ? '(s)I' : '',
    possessed && ending !== '(y)lA' ? ending.replace(/^(\(.\))?(?=.)/, 'n') : ending,
    rest[CASES.length] ?? '',
    rest[CASES.length + 1] ? 'DIr' : '',
  ].join('');
  const root = compound && plural ? unpossessed(head.folded) : head.folded;
  // An abbreviation is read letter by letter: "ABD'de".
  const sound =
    isAllCapitals(head.text) && !/[aeıioöuü].*[aeıioöuü]/.test(root) && !VOWEL.test(root) ? 'e' : root;
  const suffixes = attach(sound, template);
  const marked = name || isAllCapitals(head.text);
  const softens = !marked && VOWEL.test(suffixes.charAt(0)) && /[aeıioöuü].*[aeıioöuü]n?[kpç]$/.test(root);
  const written = softens ? roots(root)[1] : root;
  const text =
    equivalent.text.slice(0, head.start) +
    (written === head.folded ? head.text : head.text[0] + written.slice(1)) +
    (marked && suffixes ? (apart ? mark.text : "'") : '') +
    suffixes;
  return { ...filledWith(slot, text), end: (apart ? suffix : old).end };
}

export const turkish: Grammar = {
  stem,
  stems: (word) => beginnings(word, 18).map(hardened),
  inflects,
  fill,
};
