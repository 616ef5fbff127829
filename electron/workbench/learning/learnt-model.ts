import { existsSync } from 'node:fs';
import { homeLayout } from '../home.ts';
import type { InstalledModel } from '../models/library.ts';
import { readSnapshot } from '../storage/database.ts';
import { allMemories } from '../storage/memories.ts';
import { activeVersion } from '../storage/versions.ts';
import { keyOf } from '../suggestions/project-model.ts';
import { versionModel, type AdaptedModel } from './files.ts';

/** An installed model with what it has learnt from the named memory of a data folder. The app may be running. */
export function learntModel(home: string, model: InstalledModel, memoryName: string): AdaptedModel {
  const { database, learning } = homeLayout(home);
  const versions = existsSync(database)
    ? readSnapshot(database, (db) =>
        allMemories(db)
          .filter(({ name }) => name === memoryName)
          .map(({ id }) => activeVersion(db, id, keyOf(model))),
      )
    : [];
  if (versions.length === 0) throw new Error(`There is no memory called ${memoryName}.`);
  if (versions.length > 1) throw new Error(`Several memories are called ${memoryName}. Rename one of them.`);
  const [version] = versions;
  const learnt =
    version && versionModel(learning, version, { folder: model.folder, cacheFolder: model.cacheFolder });
  if (!learnt || (!version.weights && !existsSync(learnt.adapter)))
    throw new Error(`${model.name} has learnt nothing from ${memoryName} yet.`);
  return learnt;
}
