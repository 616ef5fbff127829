import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import type { LanguagePair } from '../../native-engine/text/languages.ts';
import { readGlossary } from '../formats/glossary/read.ts';
import { nameOf, readInput } from './files.ts';

export async function loadGlossaries(
  paths: readonly string[],
  languages: LanguagePair,
): Promise<GlossaryIndex> {
  const glossaries = [];
  for (const path of paths)
    glossaries.push(await readGlossary(nameOf(path), await readInput(path), languages));
  return new GlossaryIndex(
    glossaries.flatMap(({ entries }) => entries),
    languages,
  );
}
