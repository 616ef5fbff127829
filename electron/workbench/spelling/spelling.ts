import { aside, startAside, type Aside, type Started } from '../aside.ts';
import type { Context } from '../context.ts';
import type { WorkbenchEvent } from '../views.ts';
import type { SpellingService } from './service.ts';

export const withSpelling = aside<SpellingService>(import.meta.url);

type Services = Pick<Context, 'layout' | 'launcher' | 'closing' | 'emit'>;

interface Running extends Started<SpellingService> {
  readonly dictionary: string;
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
    const { service } = running;
    try {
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
    const { launcher, closing } = this.#services;
    return (this.#running = {
      dictionary,
      ...startAside<SpellingService>(import.meta.url, launcher, closing),
    });
  }

  #stop(): void {
    this.#running?.stop();
    this.#running = undefined;
  }
}
