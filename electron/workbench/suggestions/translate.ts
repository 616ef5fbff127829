import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { EngineService, TranslateOptions } from '../../../native-engine/service/protocol.ts';
import { examplesFor } from '../memory/examples.ts';
import { exampleSource, projectExamples } from '../memory/look-up.ts';
import type { Database } from '../storage/database.ts';
import { getMemory } from '../storage/memories.ts';
import { dueTexts, storeTranslations } from '../storage/translations.ts';
import type { ProjectModel } from './project-model.ts';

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

/** Translates and stores those of the texts that are due. */
export async function translateTexts(
  services: Services,
  model: ProjectModel,
  textIds: readonly number[],
  options: TranslateOptions,
): Promise<void> {
  const { db } = services;
  const { key, memoryId } = model;
  const texts = dueTexts(db, textIds, key);
  if (texts.length === 0) return;
  const maker = { model: key, memoryId, revision: memoryId === null ? 0 : getMemory(db, memoryId).revision };
  const translations = await translateGuided(
    services,
    model,
    texts.map(({ text }) => text),
    options,
  );
  storeTranslations(db, maker, new Map(texts.map(({ id }, index) => [id, translations[index]])));
}
