import { OBJECT, type Rule, type Subject } from '../check.ts';

/** How many English letters one character says as much as. */
const DENSE_SCRIPTS: readonly [RegExp, number][] = [
  [/\p{sc=Han}/gu, 3.2],
  [/[\p{sc=Hiragana}\p{sc=Katakana}ー]/gu, 1.05],
  [/\p{sc=Hangul}/gu, 2.2],
  [/\p{sc=Ethiopic}/gu, 1.7],
  [/\p{sc=Hebrew}/gu, 1.3],
  [/\p{sc=Arabic}/gu, 1.1],
];
/** Languages that take more letters than English. */
const WORDY = /^(de|nl|fr|it|es|el|hu|fi|ro|ta|my)\b/;
/** Added to both sizes, since short texts vary most. */
const SLACK = 20;
const SENTENCE_BREAK =
  /(?:\p{Ll}{3}[.!?]["”“’»)]?\s+["„“«‘(]?\p{Lu}|\p{Lo}[.!?؟।]\s+\p{Lo}|[。！？][^”」』）])/gu;

function sizeOf(text: string, language: string): number {
  const kept = text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
  const scripts = /[\u0590-\uffff]/.test(kept) ? DENSE_SCRIPTS : [];
  const letters = scripts.reduce(
    (sum, [script, worth]) => sum + (worth - 1) * (kept.match(script)?.length ?? 0),
    kept.length,
  );
  return letters / (WORDY.test(language) ? 1.17 : 1);
}

/** 1 when the target is as long as is usual for its source. */
function proportion({ source, target, from, to }: Subject): number {
  return (sizeOf(target, to) + SLACK) / (sizeOf(source, from) + SLACK);
}

export const omission: Rule = (subject) => {
  const share = proportion(subject);
  // Chinese and Japanese vary more in length, and join and cut sentences freely.
  const loose = [subject.from, subject.to].some((language) => /^(zh|ja)\b/.test(language));
  if (share < (loose ? 0.6 : 0.66))
    return [{ message: 'The target is much shorter than the source. Is something left out?' }];
  if (loose || share >= 0.74) return [];
  const [wanted, written] = [subject.source, subject.target].map(
    (text) => text.match(SENTENCE_BREAK)?.length ?? 0,
  );
  return written < wanted
    ? [{ message: 'The target is shorter than the source, and has fewer sentences.' }]
    : [];
};

const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const length: Rule = (subject) => {
  const { target, longest } = subject;
  if (longest !== null && target.length > longest) {
    const count = Array.from(characters.segment(target.replaceAll(OBJECT, '').trim())).length;
    if (count > longest) return [{ message: `The target has ${count} characters. The limit is ${longest}.` }];
  }
  return proportion(subject) > 1.7
    ? [{ message: 'The target is much longer than the source. Is something added?' }]
    : [];
};
