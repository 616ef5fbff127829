import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ModelLibrary } from '../../electron/workbench/models/library.ts';
import { DATA, DEV_CACHE } from './data.ts';

export type RealModel = 't5-small' | 't5-base' | 'marian-multi30k-en-de';

/** The folder of a trained model. T5 is downloaded the first time. */
export async function realModel(name: RealModel) {
  if (name === 'marian-multi30k-en-de') return join(DATA, 'models', name);
  const folder = join(DEV_CACHE, 'models', name);
  if (existsSync(folder)) return folder;
  const downloaded = await new ModelLibrary({ home: join(DEV_CACHE, 'downloads') }).download(
    `google-t5/${name}`,
  );
  mkdirSync(dirname(folder), { recursive: true });
  renameSync(downloaded.folder, folder);
  return folder;
}
