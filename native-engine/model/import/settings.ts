import { z } from 'zod';
import type { TransformerConfig } from '../config.ts';
import { ModelFileError } from './model-file.ts';

export const dimension = z
  .int()
  .positive()
  .max(1 << 22);
export const layerCount = z.int().positive().max(256);
export const tokenId = z
  .int()
  .nonnegative()
  .max(1 << 22);

export function checkedIds(path: string, config: TransformerConfig): TransformerConfig {
  const id = Math.max(config.startId, config.endId);
  if (id >= config.decoder.vocabulary)
    throw new ModelFileError(path, `it names token ${id} in a vocabulary of ${config.decoder.vocabulary}`);
  return config;
}
