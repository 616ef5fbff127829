import { Engine } from '../../native-engine/service/engine.ts';
import type { ModelChoice } from '../../native-engine/service/protocol.ts';
import { resolveModel } from './commands/model.ts';
import type { ModelOptions } from './options.ts';
import { showProgress } from './output.ts';

/** The engine sorts a request by length and batches it, which pays only with hundreds of segments. */
const CHUNK = 256;

/** Runs `work` with the model that `--model` names, and then ends the engine's process. */
export async function withModel<T>(
  reference: string,
  { device, threads, precision }: ModelOptions,
  work: (engine: Engine, model: ModelChoice) => Promise<T>,
): Promise<T> {
  const { folder, cacheFolder } = await resolveModel(reference);
  const model = { folder, cacheFolder, device, threads, precision };
  const engine = new Engine();
  try {
    showProgress('Loading the model');
    await engine.load(model);
    return await work(engine, model);
  } finally {
    showProgress('');
    engine.stop();
  }
}

export async function inChunks<Item, Result>(
  step: string,
  items: readonly Item[],
  work: (chunk: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += CHUNK) {
    showProgress(`${step} ${start} of ${items.length}`);
    results.push(...(await work(items.slice(start, start + CHUNK))));
  }
  return results;
}
