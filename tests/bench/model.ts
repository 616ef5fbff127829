import { join } from 'node:path';
import { DEV_CACHE } from '../support/data.ts';
import { realModel, type RealModel } from '../support/real-models.ts';

/** A trained model on one thread, with its prepared weights kept between runs. */
export async function benchModel(name: string) {
  return { folder: await realModel(name as RealModel), cacheFolder: join(DEV_CACHE, 'prepared'), threads: 1 };
}
