import { statSync } from 'node:fs';
import { align } from '../decode/aligner.ts';
import { Model, type ModelChoice } from '../decode/model.ts';
import { Translator } from '../decode/translator.ts';
import type { EngineService } from './protocol.ts';

interface Loaded {
  readonly model: Model;
  readonly translator: Translator;
}

interface Slot {
  readonly key: string;
  readonly loaded: Promise<Loaded>;
  users: number;
}

/** The engine within one process. It keeps one model, and lets another go once its requests are answered. */
export function createService(): EngineService {
  let current: Slot | undefined;
  const urgent = new Set<Promise<unknown>>();

  async function using<T>(choice: ModelChoice, work: (loaded: Loaded) => T | Promise<T>): Promise<T> {
    const key = keyOf(choice);
    if (current?.key !== key) {
      const previous = current;
      const loaded = (previous?.users === 0 ? release(previous) : Promise.resolve()).then(() => load(choice));
      current = { key, loaded, users: 0 };
    }
    const slot = current;
    slot.users++;
    try {
      const loaded = await slot.loaded.catch((error: unknown) => {
        if (current === slot) current = undefined;
        throw error;
      });
      return await work(loaded);
    } finally {
      if (--slot.users === 0 && slot !== current) await release(slot);
    }
  }

  async function yieldToUrgent(): Promise<void> {
    while (urgent.size > 0) await Promise.allSettled(urgent);
  }

  return {
    load: (choice) => using(choice, ({ model }) => ({ device: model.device, precision: model.precision })),
    align: (choice, pairs, languages) => using(choice, ({ model }) => align(model, pairs, languages)),
    async translate(choice, texts, options) {
      const pause = options.urgent ? undefined : yieldToUrgent;
      const request = using(choice, ({ translator }) => translator.translate(texts, { ...options, pause }));
      if (options.urgent) urgent.add(request);
      return request.finally(() => urgent.delete(request));
    },
  };
}

/** Another model may come to lie in the same folder, so the folder's own stamp is part of the key. */
function keyOf({ folder, cacheFolder, device, threads, precision }: ModelChoice): string {
  const stamp = statSync(folder, { throwIfNoEntry: false })?.ctimeMs;
  return JSON.stringify([folder, stamp, cacheFolder, device === 'gpu', threads, precision]);
}

async function load(choice: ModelChoice): Promise<Loaded> {
  const model = await Model.load(choice);
  return { model, translator: new Translator(model) };
}

async function release({ loaded }: Slot): Promise<void> {
  await (await loaded.catch(() => undefined))?.model.release();
}
