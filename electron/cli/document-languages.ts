import { isSingleLanguage, languageName, servesLanguage } from '../../native-engine/text/languages.ts';
import type { LanguagePair } from '../../native-engine/text/languages.ts';

/** The languages that were asked for, or else those that a bilingual file declares. They must not disagree. */
export function documentLanguages(
  name: string,
  declared: Partial<LanguagePair>,
  asked: Partial<LanguagePair>,
): Partial<LanguagePair> {
  const settle = (side: keyof LanguagePair): string | undefined => {
    const [own, wanted] = [declared[side], asked[side]];
    // Tools that do not know the target language write a code such as `x-none`, or the source's again.
    if (!own || !isSingleLanguage(own) || (side === 'to' && own === declared.from)) return wanted;
    if (wanted && !servesLanguage(own, wanted)) {
      throw new Error(`${name} declares ${languageName(own)}, but --${side} says ${languageName(wanted)}.`);
    }
    return wanted ?? own;
  };
  return { from: settle('from'), to: settle('to') };
}
