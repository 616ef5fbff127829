import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HUB_WEIGHTS } from './file-names.ts';
import { ModelFileError } from './model-file.ts';
import { indexPyTorch } from './pytorch.ts';
import { indexSafetensors } from './safetensors.ts';
import { indexWeightsFile, type WeightsFile } from './weights-file.ts';

export function indexHubWeights(folder: string): WeightsFile {
  const path = HUB_WEIGHTS.map((name) => join(folder, name)).find(existsSync);
  if (path) return indexWeightsFile(path, path.endsWith('.bin') ? indexPyTorch : indexSafetensors);
  const sharded = HUB_WEIGHTS.some((name) => existsSync(join(folder, `${name}.index.json`)));
  throw new ModelFileError(
    folder,
    sharded ? 'weights split over several files are not supported' : `it has no ${HUB_WEIGHTS.join(' or ')}`,
  );
}
