import { mkdirSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelChoice } from '../../../native-engine/service/protocol.ts';
import type { Database } from '../storage/database.ts';
import { allVersions, type Version } from '../storage/versions.ts';

export type AdaptedModel = ModelChoice & { readonly adapter: string };

/** `root` is the data folder's `learning`. */
export function versionFiles(
  root: string,
  { id }: Version,
): Record<'adapter' | 'model' | 'cache' | 'run', string> {
  const path = (name: string): string => join(root, String(id), name);
  return { adapter: path('adapter'), model: path('model'), cache: path('cache'), run: path('run') };
}

/** Readable by its owner alone, as the database is. */
export function makeVersionFolder(root: string, { id }: Version): void {
  mkdirSync(join(root, String(id)), { recursive: true, mode: 0o700 });
}

/** A version of `base`, as the engine runs it. */
export function versionModel(root: string, version: Version, base: ModelChoice): AdaptedModel {
  const { adapter, model, cache } = versionFiles(root, version);
  return version.weights === 'all'
    ? { ...base, folder: model, cacheFolder: cache, adapter }
    : { ...base, adapter };
}

/** On Windows the files of a process that has just been killed stay locked for a moment. */
export function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}

/** Deletes the files of versions that are gone, and what finished retrainings have left. */
export async function sweepVersions(db: Database, root: string): Promise<void> {
  const names = await readdir(root).catch(() => []);
  const versions = new Map(allVersions(db).map((version) => [String(version.id), version]));
  for (const name of names) {
    const version = versions.get(name);
    if (!version) await removeFolder(join(root, name));
    else if (version.report) await removeFolder(versionFiles(root, version).run);
  }
}
