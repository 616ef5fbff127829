import type { ModelChoice } from '../../../native-engine/service/protocol.ts';
import { pairName, type LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Context } from '../context.ts';
import { versionModel } from '../learning/files.ts';
import type { InstalledModel, ModelLibrary } from '../models/library.ts';
import type { Database } from '../storage/database.ts';
import type { Project } from '../storage/projects.ts';
import { readSetting } from '../storage/settings.ts';
import { activeVersion } from '../storage/versions.ts';

/** A model as it suggests for a project. */
export interface ProjectModel {
  readonly name: string;
  /** What its translations are stored under. Another model with the same name has another key. */
  readonly key: string;
  readonly choice: ModelChoice;
  /** The memory that guides it and that it has learnt from. */
  readonly memoryId: number | null;
  /** The project whose further memories guide it too. */
  readonly projectId?: number;
}

/** An installed model with nothing learnt. */
export type BaseModel = ProjectModel & { readonly memoryId: null };

/** The models that suit a pair, best first, and then those that do not say what they translate. */
export function eligibleModels(library: ModelLibrary, pair: LanguagePair): InstalledModel[] {
  return [...library.suiting(pair), ...library.list().filter(({ pairs }) => pairs.length === 0)];
}

export function eligibleModel(library: ModelLibrary, pair: LanguagePair, name: string): InstalledModel {
  const model = eligibleModels(library, pair).find((eligible) => eligible.name === name);
  if (!model) throw new Error(`${name} is not an installed model for ${pairName(pair)}.`);
  return model;
}

export function keyOf({ digest }: InstalledModel): string {
  return digest.slice(0, 16);
}

export function baseModel(db: Database, model: InstalledModel): BaseModel {
  const { name, folder, cacheFolder } = model;
  return {
    name,
    key: keyOf(model),
    choice: { folder, cacheFolder, device: readSetting(db, 'device') },
    memoryId: null,
  };
}

/**
 * The project's chosen model, or with no choice the one that suits it best.
 * Undefined if that is not installed, or if the project is to have no suggestions.
 */
export function projectBase(
  { db, library }: Pick<Context, 'db' | 'library'>,
  project: Project,
): BaseModel | undefined {
  if (!project.suggestions) return undefined;
  const model = project.model === null ? library.suiting(project).at(0) : library.find(project.model);
  return model && baseModel(db, model);
}

/** `projectBase`, with what it has learnt from the project's memory unless learning is off. */
export function projectModel(
  services: Pick<Context, 'db' | 'library' | 'layout'>,
  project: Project,
): ProjectModel | undefined {
  const base = projectBase(services, project);
  if (!base || !project.learning) return base;
  const { memoryId } = project;
  const version = activeVersion(services.db, memoryId, base.key);
  return {
    name: base.name,
    key: `${base.key}/${memoryId}`,
    choice: version ? versionModel(services.layout.learning, version, base.choice) : base.choice,
    memoryId,
    projectId: project.id,
  };
}
