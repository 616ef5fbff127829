import type { ModelChoice } from '../../../native-engine/service/protocol.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Context } from '../context.ts';
import type { InstalledModel, ModelLibrary } from '../models/library.ts';
import type { Project } from '../storage/projects.ts';
import { readSetting } from '../storage/settings.ts';

export interface ProjectModel {
  readonly name: string;
  /** What its translations are stored under. Another model with the same name has another key. */
  readonly key: string;
  readonly choice: ModelChoice;
}

/** The models that suit a pair, best first, and then those that do not say what they translate. */
export function eligibleModels(library: ModelLibrary, pair: LanguagePair): InstalledModel[] {
  return [...library.suiting(pair), ...library.list().filter(({ pairs }) => pairs.length === 0)];
}

/** The project's chosen model, or with no choice the one that suits it best. Undefined if that is not installed. */
export function projectModel(
  { db, library }: Pick<Context, 'db' | 'library'>,
  project: Project,
): ProjectModel | undefined {
  const model = project.model === null ? library.suiting(project).at(0) : library.find(project.model);
  if (!model) return undefined;
  const { name, digest, folder, cacheFolder } = model;
  return {
    name,
    key: digest.slice(0, 16),
    choice: { folder, cacheFolder, device: readSetting(db, 'device') },
  };
}
