import { align } from '../decode/aligner.ts';
import { Model } from '../decode/model.ts';
import { Translator } from '../decode/translator.ts';
import { keyOf, type ModelChoice } from '../model/choice.ts';
import { Keeper } from './keeper.ts';
import type { EngineService } from './protocol.ts';
import { Turns } from './turns.ts';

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
  const turns = new Turns();

  return {
    load: (choice) => using(choice, ({ model }) => ({ device: model.device, precision: model.precision })),
    align: (choice, pairs, languages) => using(choice, ({ model }) => align(model, pairs, languages)),
    translate: (choice, texts, options) =>
      turns.take(options.urgent ? 'urgent' : options.idle ? 'idle' : 'ordinary', (pause) =>
        using(choice, ({ translator }) =>
          translator.translate(texts, { ...options, pause, adapter: choice.adapter }),
        ),
      ),
    makeWay: async () => turns.makeWay(),
    complete: (choice, typing, languages) =>
      turns.typing((pause) =>
        using(choice, ({ translator }) =>
          translator.complete(typing, { ...languages, pause, adapter: choice.adapter }),
        ),
      ),
    alternatives: (choice, choosing, languages) =>
      turns.take('typing', () =>
        using(choice, ({ translator }) =>
          translator.alternatives(choosing, { ...languages, adapter: choice.adapter }),
        ),
      ),
  };
}
