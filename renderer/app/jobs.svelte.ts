import type { JobResult, JobView } from '../../electron/workbench/api.ts';

type ResultOf<K> = Extract<JobResult, { kind: K }>;

export class Jobs {
  running = $state.raw<readonly JobView[]>([]);
  /** A short job can end before the call that started it returns, so either side may come first. */
  readonly #endings: Record<number, PromiseWithResolvers<JobView>> = {};

  update(job: JobView): void {
    const others = this.running.filter(({ id }) => id !== job.id);
    this.running = job.state === 'running' ? [...others, job].sort((a, b) => a.id - b.id) : others;
    if (job.state !== 'running') this.#ending(job).resolve(job);
  }

  /** Resolves to the job's result, or to nothing if it was cancelled. Rejects with the cause if it failed. */
  async result<K extends JobResult['kind']>(started: Promise<JobView>): Promise<ResultOf<K> | undefined> {
    const job = await this.#ending(await started).promise;
    if (job.state === 'failed') throw new Error(job.cause);
    return job.state === 'done' ? (job.result as ResultOf<K>) : undefined;
  }

  #ending({ id }: JobView): PromiseWithResolvers<JobView> {
    return (this.#endings[id] ??= Promise.withResolvers());
  }
}
