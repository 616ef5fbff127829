import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import type { EngineService, TranslateOptions } from '../../../native-engine/service/protocol.ts';
import { examplesFor } from '../memory/examples.ts';
import { exampleSource, projectExamples } from '../memory/look-up.ts';
import type { Database } from '../storage/database.ts';
import { getMemory } from '../storage/memories.ts';
import { readTranslation, storeTranslations, unmatchedTexts } from '../storage/translations.ts';
import type { ProjectModel } from './project-model.ts';
import { awaitsSteering, entriesIn, keyOfEntries } from './steering.ts';

/** Large enough to keep the processor busy, small enough that results come every few seconds. */
export const BATCH = 32;

interface Services {
  readonly db: Database;
  readonly engine: Pick<EngineService, 'translate'>;
  /** Once it aborts, the engine is not asked, and so not started again. */
  readonly signal?: AbortSignal;
}

/** The engine's translations, guided by the model's memory if it has one. */
export async function translateGuided(
  { db, engine, signal }: Services,
  { choice, memoryId, projectId }: Pick<ProjectModel, 'choice' | 'memoryId' | 'projectId'>,
  texts: readonly string[],
  options: TranslateOptions,
): Promise<Translation[]> {
  const memory =
    memoryId !== null && (projectId ? projectExamples(db, projectId) : exampleSource(db, memoryId));
  const examples = memory ? await examplesFor(texts, memory) : undefined;
  signal?.throwIfAborted();
  return engine.translate(choice, texts, { ...options, examples });
}

/** Translates and stores those of the texts whose translation is missing, or behind the memory or the glossary. */
export async function translateTexts(
  services: Services,
  model: ProjectModel,
  glossary: GlossaryIndex,
  textIds: readonly number[],
  options: TranslateOptions,
): Promise<void> {
  const { db } = services;
  const { key, memoryId } = model;
  const due = unmatchedTexts(db, textIds, key).filter(({ id, text, fresh }) => {
    const stored = fresh && readTranslation(db, id, key);
    return !stored || awaitsSteering(text, stored, glossary);
  });
  if (due.length === 0) return;
  const maker = { model: key, memoryId, revision: memoryId === null ? 0 : getMemory(db, memoryId).revision };
  const texts = due.map(({ text }) => text);
  const entries = texts.map((text) => entriesIn(text, glossary));
  const translations = await translateGuided(services, model, texts, { ...options, entries });
  const stored = due.map(
    ({ id }, at) => [id, { ...translations[at], entries: keyOfEntries(entries[at]) }] as const,
  );
  storeTranslations(db, maker, new Map(stored));
}
