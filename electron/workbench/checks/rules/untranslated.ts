import { startsLower } from '../../../../native-engine/text/case.ts';
import { servesLanguage } from '../../../../native-engine/text/languages.ts';
import { quote, type Rule } from '../check.ts';
import { withoutCodes } from './placeholders.ts';

/** Names, titles and code are rightly copied, so only plain words in small letters count. */
const PLAIN_WORD = /^\p{Ll}[\p{Ll}\p{M}'’-]+[.,;:!?]?$/u;
const UNCASED = /\p{Lo}/gu;
const STRETCH = 5;
const QUOTED = /["“„«「『‚‘《][^"“”„«»「」『』《》]{0,200}["”“»」』’》]|[(（][^()（）]{0,200}[)）]/g;

/** About as many words as a translator would have had to change. */
function plainWords(text: string): number {
  const words = text.split(/\s+/).filter((word) => startsLower(word) && PLAIN_WORD.test(word));
  return words.length + (text.match(UNCASED)?.length ?? 0) / 3;
}

export const untranslated: Rule = ({ source, target, from, to }) => {
  if (servesLanguage(from, to)) return [];
  if (source.trim() === target.trim())
    return plainWords(withoutCodes(source)) >= 2
      ? [{ message: 'The target is the same as the source.' }]
      : [];
  const words = [...target.replace(QUOTED, (text) => '\0'.repeat(text.length)).matchAll(/\S+/g)];
  const sourceWords = source.split(/\s+/);
  const stretches = new Set(sourceWords.map((_, at) => sourceWords.slice(at, at + STRETCH).join(' ')));
  for (let at = 0; at + STRETCH <= words.length; at++) {
    const stretch = words.slice(at, at + STRETCH);
    const text = stretch.map(([word]) => word).join(' ');
    if (!stretches.has(text) || plainWords(text) < STRETCH - 1) continue;
    const span = {
      start: stretch[0].index,
      end: stretch[STRETCH - 1].index + stretch[STRETCH - 1][0].length,
    };
    return [{ message: `${quote(text)} is still in the source language.`, span }];
  }
  return [];
};
