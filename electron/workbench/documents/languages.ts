import {
  isSingleLanguage,
  languageName,
  pairName,
  servesLanguage,
  type LanguagePair,
} from '../../../native-engine/text/languages.ts';

/** Leaves out what tools write when they do not know: a code such as `x-none`, or the source language twice. */
export function declaredLanguages({ from, to }: Partial<LanguagePair>): Partial<LanguagePair> {
  const known = (code: string | undefined): string | undefined =>
    code && isSingleLanguage(code) ? code : undefined;
  return { from: known(from), to: to?.toLowerCase() === from?.toLowerCase() ? undefined : known(to) };
}

/** The first side on which a file declares another language than the one that is wanted. */
export function languageConflict(
  file: Partial<LanguagePair>,
  asked: Partial<LanguagePair>,
): { side: keyof LanguagePair; own: string; wanted: string } | undefined {
  const declared = declaredLanguages(file);
  for (const side of ['from', 'to'] as const) {
    const [own, wanted] = [declared[side], asked[side]];
    if (own && wanted && !servesLanguage(own, wanted)) return { side, own, wanted };
  }
  return undefined;
}

export function refuseOtherLanguages(name: string, file: Partial<LanguagePair>, project: LanguagePair): void {
  const conflict = languageConflict(file, project);
  if (!conflict) return;
  const role = conflict.side === 'from' ? 'source' : 'target';
  throw new Error(
    `${name} has ${languageName(conflict.own)} as its ${role} language, but the project is ${pairName(project)}. Give it a project of its own.`,
  );
}
