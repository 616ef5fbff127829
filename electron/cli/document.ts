import { languageName, type LanguagePair } from '../../native-engine/text/languages.ts';
import { declaredLanguages, languageConflict } from '../workbench/documents/languages.ts';
import { readDocument, type SplitDocument } from '../workbench/documents/read.ts';
import { nameOf, readInput } from './files.ts';

export interface DocumentOptions extends Partial<LanguagePair> {
  readonly srx?: string;
}

export async function openDocument(
  name: string,
  bytes: Uint8Array,
  { from, to, srx }: DocumentOptions,
): Promise<SplitDocument> {
  const rules = srx === undefined ? undefined : { name: nameOf(srx), content: await readInput(srx) };
  return readDocument(name, bytes, from, { to, rules });
}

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
