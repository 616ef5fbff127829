import { setImmediate as breathe } from 'node:timers/promises';
import type { JobOutcome, JobResult, JobView } from './views.ts';

const QUIET_MS = 100;

export interface JobControl {
  readonly signal: AbortSignal;
  /** May be called as often as is convenient. */
  report(step: string, fraction: number | null): void;
}

interface Running {
  view: JobView;
  readonly controller: AbortController;
  readonly ended: Promise<void>;
}

/** Long work that the translator can watch and cancel. */
export class Jobs {
  readonly #running = new Map<number, Running>();
  readonly #announce: (job: JobView) => void;
  readonly #explain: (error: unknown) => string;
  #lastId = 0;

  constructor(announce: (job: JobView) => void, explain: (error: unknown) => string) {
    this.#announce = announce;
    this.#explain = explain;
  }

  /** The work begins after the caller has its answer, so no event about the job can come before it. */
  start(
    about: Pick<JobView, 'kind' | 'subject' | 'projectId' | 'memoryId'>,
    work: (control: JobControl) => Promise<JobResult>,
  ): JobView {
    const view: JobView = {
      id: ++this.#lastId,
      ...about,
      state: 'running',
      step: 'Starting',
      fraction: null,
    };
    const job: Running = {
      view,
      controller: new AbortController(),
      ended: breathe().then(() => this.#run(job, work)),
    };
    this.#running.set(view.id, job);
    return view;
  }

  list(): JobView[] {
    return Array.from(this.#running.values(), (job) => job.view);
  }

  /** Resolves when the job has cleared up after itself. */
  async cancel(id: number): Promise<void> {
    const job = this.#running.get(id);
    job?.controller.abort();
    await job?.ended;
  }

  async cancelAll(which: (job: JobView) => boolean = () => true): Promise<void> {
    const jobs = this.list().filter(which);
    await Promise.all(jobs.map(({ id }) => this.cancel(id)));
  }

  async #run(job: Running, work: (control: JobControl) => Promise<JobResult>): Promise<void> {
    const { signal } = job.controller;
    let announcedAt = 0;
    const report: JobControl['report'] = (step, fraction) => {
      if (!this.#running.has(job.view.id)) return;
      const due = step !== job.view.step || performance.now() - announcedAt > QUIET_MS;
      job.view = { ...job.view, step, fraction };
      if (!due) return;
      announcedAt = performance.now();
      this.#announce(job.view);
    };
    let outcome: JobOutcome;
    try {
      this.#announce(job.view);
      signal.throwIfAborted();
      outcome = { state: 'done', result: await work({ signal, report }) };
    } catch (error) {
      outcome = signal.aborted ? { state: 'cancelled' } : { state: 'failed', cause: this.#explain(error) };
    }
    this.#running.delete(job.view.id);
    this.#announce({ ...job.view, ...outcome });
  }
}
