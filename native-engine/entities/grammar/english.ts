import { filledWith, irregulars, type Filling, type Grammar, type Slot } from './grammar.ts';

const PLURALS = irregulars(
  'child children,person people,foot feet,tooth teeth,mouse mice,criterion criteria,phenomenon phenomena,medium media',
);
const VERBS =
  irregulars(`begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,
  choose chose chosen,come came,draw drew drawn,drive drove driven,fall fell fallen,fight fought,find found,
  fly flew flown,forget forgot forgotten,freeze froze frozen,give gave given,go went gone,grow grew grown,
  hide hid hidden,hold held,keep kept,know knew known,lead led,lose lost,make made,meet met,pay paid,run ran,
  say said,see seen,sell sold,send sent,show shown,speak spoke spoken,spend spent,stand stood,take took taken,
  teach taught,tell told,understand understood,win won,withdraw withdrew withdrawn,write wrote written`);

/** These only look like forms of a shorter word. */
const WHOLE = new Set([
  'news',
  'goods',
  'means',
  'its',
  'evening',
  'herring',
  'earring',
  'wicked',
  'seed',
  'feed',
]);

function singulars(word: string): string[] {
  const found = [PLURALS.get(word), word.endsWith('men') && `${word.slice(0, -2)}an`];
  if (/..s$/.test(word) && !word.endsWith('ss')) {
    found.push(
      word.slice(0, -1),
      /(s|x|z|ch|sh|o)es$/.test(word) && word.slice(0, -2),
      word.replace(
        /ies$|ves$|ices$|ses$/,
        (end) => ({ ies: 'y', ves: 'f', ices: 'ex', ses: 'sis' })[end] ?? end,
      ),
      word.replace(/ves$|ices$/, (end) => (end === 'ves' ? 'fe' : 'ix')),
    );
  }
  return found.filter((each): each is string => Boolean(each) && each !== word);
}

function infinitives(word: string): string[] {
  const irregular = VERBS.get(word);
  if (irregular) return [irregular];
  const root = /^(.*[aeiouy].*)(?:ed|ing)$/.exec(word)?.[1];
  if (!root) return [];
  // A short verb doubles its last letter, so "caring" is not from "car".
  const short = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(root);
  return [`${root}e`, ...(short ? [] : [root, root.replace(/(.)\1$/, '$1'), root.replace(/i$/, 'y')])];
}

const lemmas = (word: string): string[] =>
  WHOLE.has(word) ? [] : [...singulars(word), ...infinitives(word)];
const stem = (listed: string): string =>
  listed.length > 3 && /[ey]$/.test(listed) ? listed.slice(0, -1) : listed;

export function isEnglishPlural(word: string, listed: string): boolean {
  return singulars(word).includes(listed);
}

function fill(slot: Slot): Filling | undefined {
  const { target, equivalent, first, last, lemma, name } = slot;
  const [old, head] = [target.words[last].folded, equivalent.words[equivalent.words.length - 1].folded];
  if (!name && !slot.alike && /(ed|ing)$/.test(old) && old !== lemma?.folded) return undefined;
  const plural = lemma ? isEnglishPlural(old, lemma.folded) : !name && /[^sui]s$/.test(old);
  let { text } = equivalent;
  if (plural && !/[^sui]s$/.test(head)) {
    if ([...PLURALS.values()].includes(head) || /(man|is)$/.test(head)) return undefined;
    text = /[^aeiou]y$/.test(head)
      ? `${text.slice(0, -1)}ies`
      : text + (/(s|x|z|ch|sh)$/.test(head) ? 'es' : 's');
  }
  const article = target.words[first - 1];
  const fitting = /^(?!eu|us[aeu]|uni|one)[aeiou]|^hour/i.test(text) ? 'an' : 'a';
  if (slot.alike || !/^an?$/.test(article?.folded) || article.folded === fitting)
    return filledWith(slot, text);
  return { ...filledWith(slot, `${article.text[0]}${fitting.slice(1)} ${text}`), start: article.start };
}

export const english: Grammar = {
  stem,
  stems: (word) => [word, ...lemmas(word)].map(stem),
  inflects: ({ folded }, listed) =>
    folded[0] === listed.folded[0] || VERBS.has(folded)
      ? lemmas(folded).includes(listed.folded) || lemmas(listed.folded)[0] === folded
      : false,
  fill,
};
