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
  const words = target.replace(QUOTED, (text) => '\0'.repeat(text.length)).split(/\s+/);
  const sourceWords = new Set(source.split(/\s+/));
  for (let end = 1, shared = 0; end <= words.length; end++) {
    shared = sourceWords.has(words[end - 1]) ? shared + 1 : 0;
    if (shared < STRETCH) continue;
    const text = words.slice(end - STRETCH, end).join(' ');
    const start = plainWords(text) >= STRETCH - 1 && source.includes(text) ? target.indexOf(text) : -1;
    if (start >= 0)
      return [
        {
          message: `${quote(text)} is still in the source language.`,
          span: { start, end: start + text.length },
        },
      ];
  }
  return [];
};
