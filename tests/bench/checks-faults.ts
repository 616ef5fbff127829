// Slips to make in a sound translation. Each gives the faulty target, or undefined where it cannot be made.

const words = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOf = (text: string) =>
  [...words.segment(text)].filter(({ segment }) => /^\p{L}{2,}$/u.test(segment));
const untagged = (text: string) => text.replace(/<\/?\d+\/?>/g, '');
const isSentence = (source: string) => untagged(source).split(' ').length >= 8;

function atMiddleWord(text: string, change: (word: string) => string) {
  const all = wordsOf(text);
  const word = all[all.length >> 1];
  return (
    word && text.slice(0, word.index) + change(word.segment) + text.slice(word.index + word.segment.length)
  );
}

/** Changes the first whole number that both sides have. */
const atNumber =
  (change: (number: string) => string) =>
  (target: string, { source }) => {
    const shared = untagged(source).match(/(?<![\w%$.,])\d+(?![\w]|[.,]\d)/g) ?? [];
    const places = shared.map((number) => new RegExp(String.raw`(?<![\d</.,])${number}(?![\d>]|[.,]\d)`));
    const place = places.find((pattern) => pattern.test(target));
    return place && target.replace(place, change);
  };

function atTerm(target: string, terms: string[][], replacement: string) {
  const term = terms.find(([, term]) => target.split(term).length === 2)?.[1];
  return term && target.replace(term, replacement);
}

const PLACEHOLDER = /%[A-Z]{4,}|\$\(\w+\)|%s\b|(?<=[ „])%\d\b/;
const atPlaceholder =
  (change: (code: string) => string) =>
  (target: string, { source }) =>
    target.replace(PLACEHOLDER, (code) => (source.includes(code) ? change(code) : code));
const cut =
  (share: number) =>
  (target: string, { source }) =>
    isSentence(source) ? untagged(target).slice(0, untagged(target).length * (1 - share)) : undefined;

export const FAULTS = [
  ['one dropped', 'tags', (target) => target.replace(/<\/?\d+\/?>/, '')],
  ['a pair reversed', 'tags', (target) => target.replace(/(<\d+>)([^<]*)(<\/\d+>)/, '$3$2$1')],
  ['one dropped', 'placeholders', atPlaceholder(() => '')],
  ['one mistyped', 'placeholders', atPlaceholder((code) => code.replace(/^./, '$& '))],
  [
    'a digit changed',
    'numbers',
    atNumber((number) => number.slice(0, -1) + ((Number(number.at(-1)) + 3) % 10)),
  ],
  ['one dropped', 'numbers', atNumber(() => '')],
  [
    'the source’s separators kept',
    'numbers',
    (target, { source, to }) => {
      const [number] = /\d+(?:[.,]\d+)+/.exec(source) ?? [];
      const place = number && new RegExp(number.replace(/[.,]/g, '[., \u00a0]'));
      return place && ['de', 'lt', 'tr'].includes(to) ? target.replace(place, number) : undefined;
    },
  ],
  ['a term replaced', 'terms', (target, { terms }) => atTerm(target, terms, 'Sache')],
  ['a forbidden term used', 'forbidden', (target, { terms }) => atTerm(target, terms, 'Dingsbums')],
  ['the source copied', 'untranslated', (_, { source }) => source],
  [
    'half of a sentence left in English',
    'untranslated',
    (target, { source }) => {
      const english = untagged(source).split(' ');
      return isSentence(source)
        ? `${target.slice(0, target.length / 2)} ${english.slice(english.length >> 1).join(' ')}`
        : undefined;
    },
  ],
  ['half of a sentence cut', 'omission', cut(1 / 2)],
  ['a quarter of a sentence cut', 'omission', cut(1 / 4)],
  [
    'a sentence pasted twice',
    'length',
    (target, { source }) => (isSentence(source) ? `${target} ${target}` : undefined),
  ],
  ['a repeat reworded', 'different-targets', (target) => atMiddleWord(target, () => 'x')],
  ['the next segment’s target', 'different-sources', (_, { other }) => other],
  [
    'a word doubled',
    'repeats',
    (target, { to }) => atMiddleWord(target, (word) => word + (/zh|ja/.test(to) ? '' : ' ') + word),
  ],
  ['the end mark dropped', 'punctuation', (target) => target.replace(/[.。?？؟:：]$/, '')],
  ['a bracket dropped', 'punctuation', (target) => target.replace(/[)）]/, '')],
  ['a Latin comma', 'punctuation', (target) => target.replace(/[，、،]/, ',')],
  ['a space doubled', 'spacing', (target) => target.replace(' ', '  ')],
  ['a space before a comma', 'spacing', (target) => target.replace(/[,،] /, ' $&')],
  ['no space after a comma', 'spacing', (target) => target.replace(/([,،]) /, '$1')],
  [
    'two letters swapped',
    'spelling',
    (target) => atMiddleWord(target, (word) => word.replace(/^(..)(.)(.)/, '$1$3$2')),
  ],
];
