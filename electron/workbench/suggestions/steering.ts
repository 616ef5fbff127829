import { crc32 } from 'node:zlib';
import { glossaryNeeds } from '../../../native-engine/decode/steer/needs.ts';
import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { Entry } from '../../../native-engine/entities/entry.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { phraseOf } from '../../../native-engine/entities/phrase.ts';
import type { StoredTranslation } from '../storage/translations.ts';

/** What the engine is told of the glossary for a text. */
export function entriesIn(text: string, glossary: GlossaryIndex): Entry[] {
  const found = new Set(glossary.find(phraseOf(text, glossary.from)).flatMap(({ entries }) => entries));
  return Array.from(
    found,
    ({ source, equivalents, sourceForms, targetForms, kind, forbidden, caseSensitive }) => ({
      source,
      equivalents,
      sourceForms,
      targetForms,
      kind,
      forbidden,
      caseSensitive,
    }),
  );
}

export function keyOfEntries(entries: readonly Entry[]): number {
  return crc32(JSON.stringify(entries));
}

/** Steering by entries that have changed since is taken back. */
export function underGlossary(text: string, stored: StoredTranslation, glossary: GlossaryIndex): Translation {
  const { unsteered, ...translation } = stored;
  return unsteered && stored.entries !== keyOfEntries(entriesIn(text, glossary))
    ? { ...translation, ...unsteered }
    : stored;
}

/** Whether the glossary, as it now is, would have the engine translate otherwise. */
export function awaitsSteering(text: string, stored: StoredTranslation, glossary: GlossaryIndex): boolean {
  const entries = entriesIn(text, glossary);
  if (entries.length === 0 || stored.entries === keyOfEntries(entries)) return false;
  return glossaryNeeds(text, stored.unsteered ?? stored, glossary).some(({ met }) => !met);
}
