import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGlossary } from '../../electron/formats/glossary/read.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import type { LanguagePair } from '../../native-engine/text/languages.ts';
import { DATA } from './data.ts';

/** The countries, regions and cities of Unicode CLDR, between English and another language. */
export async function placeNames(languages: LanguagePair) {
  const file = `cldr.en-${languages.to === 'en' ? languages.from : languages.to}.tsv`;
  const { entries } = await readGlossary(file, readFileSync(join(DATA, 'corpora/names', file)), languages);
  return { entries, glossary: new GlossaryIndex(entries, languages) };
}
