import { align } from '../decode/aligner.ts';
import { Model } from '../decode/model.ts';
import { Translator } from '../decode/translator.ts';
import { keyOf, type ModelChoice } from '../model/choice.ts';
import { Keeper } from './keeper.ts';
import type { EngineService } from './protocol.ts';

interface Loaded {
  readonly model: Model;
  readonly translator: Translator;
  release(): Promise<void>;
}

async function load(choice: ModelChoice): Promise<Loaded> {
  const model = await Model.load(choice);
  return { model, translator: new Translator(model), release: () => model.release() };
}

/** Translating, within one process. */
export function createService(): EngineService {
  const models = new Keeper<Loaded>();
  const using = <T>(choice: ModelChoice, work: (loaded: Loaded) => T | Promise<T>): Promise<T> =>
    models.use(keyOf(choice), () => load(choice), work);
  const urgent = new Set<Promise<unknown>>();

  async function yieldToUrgent(): Promise<void> {
    while (urgent.size > 0) await Promise.allSettled(urgent);
  }

  return {
    load: (choice) => using(choice, ({ model }) => ({ device: model.device, precision: model.precision })),
    align: (choice, pairs, languages) => using(choice, ({ model }) => align(model, pairs, languages)),
    async translate(choice, texts, options) {
      const pause = options.urgent ? undefined : yieldToUrgent;
      const request = using(choice, ({ translator }) =>
        translator.translate(texts, { ...options, pause, adapter: choice.adapter }),
      );
      if (options.urgent) urgent.add(request);
      return request.finally(() => urgent.delete(request));
    },
  };
}
