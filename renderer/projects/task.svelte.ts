import type { JobResult, JobView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { messageOf } from '../text/format.ts';

/** The job that a dialog is waiting for. */
export class Task {
  busy = $state(false);
  failure = $state<string>();
  #jobId = $state<number>();
  #closed = false;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get job(): JobView | undefined {
    return this.#app.jobs.running.find(({ id }) => id === this.#jobId);
  }

  /** Saves the typing first. Resolves to nothing if the job fails or is cancelled. */
  async run<K extends JobResult['kind']>(
    start: () => Promise<JobView>,
  ): Promise<Extract<JobResult, { kind: K }> | undefined> {
    [this.busy, this.failure] = [true, undefined];
    try {
      await this.#app.session?.flush();
      if (this.#closed) return undefined;
      const started = start();
      this.#jobId = (await started).id;
      if (this.#closed) this.#cancel();
      return await this.#app.jobs.result<K>(started);
    } catch (error) {
      this.failure = messageOf(error);
      return undefined;
    } finally {
      this.busy = false;
    }
  }

  /** Closes the dialog, and cancels the job. */
  readonly close = (): void => {
    this.#closed = true;
    this.#cancel();
    this.#app.close();
  };

  #cancel(): void {
    if (this.#jobId) void this.#app.api.cancelJob({ jobId: this.#jobId });
  }
}
