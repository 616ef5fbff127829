import { join } from 'node:path';
import { z } from 'zod';
import type { Checkpoint } from '../checkpoint.ts';
import { HUB_CONFIG, marksModel } from './file-names.ts';
import { openHubMarian, readMarianConfig } from './hub-marian.ts';
import { ModelFileError, readJson, visibleNames } from './model-file.ts';
import { openRelease } from './release.ts';
import { openT5, readT5Settings } from './t5.ts';

interface Importer {
  readConfig(path: string): unknown;
  open(folder: string): Checkpoint;
}

const IMPORTERS = new Map<string, Importer>([
  ['marian', { readConfig: readMarianConfig, open: openHubMarian }],
  ['t5', { readConfig: readT5Settings, open: openT5 }],
]);

function hubImporter(folder: string): Importer {
  const path = join(folder, HUB_CONFIG);
  const type = readJson(path, z.object({ model_type: z.string() })).model_type;
  const importer = IMPORTERS.get(type);
  if (!importer)
    throw new ModelFileError(
      path,
      `it is a ${type} model, and Tulka runs only Marian (OPUS-MT) and T5 models`,
    );
  return importer;
}

/** Throws unless a folder's `config.json` describes a model that Tulka can run. Needs no other file. */
export function checkHubConfig(folder: string): void {
  hubImporter(folder).readConfig(join(folder, HUB_CONFIG));
}

/** Opens a Hugging Face folder or an unpacked OPUS-MT release, and checks all that needs no weights. */
export function openCheckpoint(folder: string): Checkpoint {
  const names = visibleNames(folder);
  if (names.includes(HUB_CONFIG)) return hubImporter(folder).open(folder);
  if (names.some(marksModel)) return openRelease(folder, names);
  throw new ModelFileError(folder, `it holds no model (neither ${HUB_CONFIG} nor an OPUS-MT .npz file)`);
}
