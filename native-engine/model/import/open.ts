import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Checkpoint } from '../checkpoint.ts';
import { HUB_CONFIG } from './file-names.ts';
import { openHubMarian } from './hub-marian.ts';
import { ModelFileError, readJson, reading } from './model-file.ts';
import { openT5 } from './t5.ts';

const IMPORTERS = new Map([
  ['marian', openHubMarian],
  ['t5', openT5],
]);

/** The importer for a Hugging Face folder. Needs only its `config.json`. */
export function hubImporter(folder: string): (folder: string) => Checkpoint {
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

/** Opens a Hugging Face folder or an unpacked OPUS-MT release, and checks all that needs no weights. */
export function openCheckpoint(folder: string): Checkpoint {
  const names = reading(folder, () => readdirSync(folder));
  if (names.includes(HUB_CONFIG)) return hubImporter(folder)(folder);
  throw new ModelFileError(folder, `it holds no model (neither ${HUB_CONFIG} nor an OPUS-MT .npz file)`);
}
