import { languageName, type LanguagePair } from '../../native-engine/text/languages.ts';
import { declaredLanguages, languageConflict } from '../workbench/documents/languages.ts';

/** The languages that were asked for, or else those that a bilingual file declares. They must not disagree. */
export function documentLanguages(
  name: string,
  file: Partial<LanguagePair>,
  asked: Partial<LanguagePair>,
): Partial<LanguagePair> {
  const conflict = languageConflict(file, asked);
  if (conflict) {
    const { side, own, wanted } = conflict;
    throw new Error(`${name} declares ${languageName(own)}, but --${side} says ${languageName(wanted)}.`);
  }
  const declared = declaredLanguages(file);
  return { from: asked.from ?? declared.from, to: asked.to ?? declared.to };
}
