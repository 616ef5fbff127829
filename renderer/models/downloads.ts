import { SvelteMap } from 'svelte/reactivity';
import type { App } from '../app/app.svelte.ts';
import { messageOf } from '../text/format.ts';

/** Downloads outlive the screen that started them. */
export class Downloads {
  /** Those that were cancelled, or failed with a cause. Starting one again takes it up where it stopped. */
  readonly stopped = new SvelteMap<string, { cause?: string }>();
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  async start(id: string): Promise<void> {
    const { api, jobs, notices, screen } = this.#app;
    try {
      const result = await jobs.result<'model'>(api.downloadModel({ id }));
      if (!result) return void this.stopped.set(id, {});
      this.stopped.delete(id);
      notices.tell(`${result.model} is installed.`);
    } catch (error) {
      this.stopped.set(id, { cause: messageOf(error) });
      // The cause is shown beside the download's button, but the translator may have gone elsewhere.
      if (this.#app.screen !== screen) notices.fail(error);
    }
  }
}
