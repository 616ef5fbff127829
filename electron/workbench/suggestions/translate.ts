import type { EngineService, TranslateOptions } from '../../../native-engine/service/protocol.ts';
import type { Database } from '../storage/database.ts';
import { storeTranslations, untranslatedTexts } from '../storage/translations.ts';
import type { ProjectModel } from './project-model.ts';

/** Large enough to keep the processor busy, small enough that results come every few seconds. */
export const BATCH = 32;

/** Translates and stores those of the texts that have no translation yet. */
export async function translateTexts(
  { db, engine }: { db: Database; engine: EngineService },
  model: ProjectModel,
  textIds: readonly number[],
  options: TranslateOptions,
): Promise<void> {
  const texts = untranslatedTexts(db, textIds, model.key);
  if (texts.length === 0) return;
  const translations = await engine.translate(
    model.choice,
    texts.map(({ text }) => text),
    options,
  );
  storeTranslations(db, model.key, new Map(texts.map(({ id }, index) => [id, translations[index]])));
}
