import { once } from 'node:events';
import type { Context } from '../context.ts';
import { aside, type Aside } from '../documents/aside.ts';
import type { WorkbenchEvent } from '../views.ts';
import type { SpellingService } from './service.ts';

export const withSpelling = aside<SpellingService>(import.meta.url);

type Services = Pick<Context, 'layout' | 'launcher' | 'closing' | 'emit'>;

interface Running {
  readonly dictionary: string;
  readonly service: Promise<{ service: Aside<SpellingService> }>;
  readonly stop: AbortController;
  /** Whose words it has taken up. Undefined when they are out of date. */
  prepared?: { readonly projectId: number; readonly done: Promise<void> };
}

/** The process that spells as the translator types. It starts when first asked, and again after a failure. */
export class Spelling {
  readonly #services: Services;
  #running: Running | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  hear({ type }: WorkbenchEvent): void {
    if (this.#running && (type === 'ownWords' || type === 'suggestionsStale'))
      this.#running.prepared = undefined;
  }

  dictionariesChanged(): void {
    this.#stop();
    this.#services.emit({ type: 'checksStale' });
  }

  unknown(dictionary: string, projectId: number, words: readonly string[]): Promise<string[]> {
    return this.#ask(dictionary, projectId, (service) => service.unknown(words));
  }

  suggest(dictionary: string, projectId: number, word: string): Promise<string[]> {
    return this.#ask(dictionary, projectId, (service) => service.suggest(word));
  }

  async #ask<T>(
    dictionary: string,
    projectId: number,
    ask: (service: Aside<SpellingService>) => Promise<T>,
  ): Promise<T> {
    const running = this.#running?.dictionary === dictionary ? this.#running : this.#start(dictionary);
    try {
      const { service } = await running.service;
      if (running.prepared?.projectId !== projectId)
        running.prepared = {
          projectId,
          done: service.prepare(dictionary, this.#services.layout.database, projectId),
        };
      await running.prepared.done;
      return await ask(service);
    } catch (error) {
      if (this.#running === running) this.#stop();
      throw error;
    }
  }

  #start(dictionary: string): Running {
    this.#stop();
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, this.#services.closing]);
    const service: Running['service'] = new Promise((resolve, reject) => {
      withSpelling(this.#services.launcher, signal, (service) => {
        resolve({ service });
        return once(signal, 'abort');
      }).catch(reject);
    });
    return (this.#running = { dictionary, service, stop });
  }

  #stop(): void {
    this.#running?.stop.abort();
    this.#running = undefined;
  }
}
