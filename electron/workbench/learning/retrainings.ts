import { cp } from 'node:fs/promises';
import { Engine } from '../../../native-engine/service/engine.ts';
import { causeOf } from '../cause.ts';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { writeLightly } from '../storage/database.ts';
import { noteSuggested } from '../storage/entries.ts';
import { getMemory, updateMemory } from '../storage/memories.ts';
import {
  activate,
  allVersions,
  dropVersion,
  getVersion,
  insertVersion,
  unfinishedVersion,
  updateVersion,
  type Unfinished,
} from '../storage/versions.ts';
import { baseModel, keyOf, type BaseModel } from '../suggestions/project-model.ts';
import type { JobResult, JobView } from '../views.ts';
import { sweepVersions, versionFiles } from './files.ts';
import { PREPARING, retrain, type Retrained } from './retrain.ts';
import { planTrial } from './trial.ts';
import type { RetrainingState, RetrainingView, Weights } from './views.ts';

const STEPS = { preparing: 'Preparing', training: 'Training', comparing: 'Comparing' };

type Services = Pick<Context, 'db' | 'layout' | 'launcher' | 'library' | 'jobs' | 'emit'>;

/** The retrainings that are not done, at most one for each memory. Each is a version's row, and while it runs a job. */
export class Retrainings {
  readonly #services: Services;
  readonly #onEnd: (memoryId: number) => void;

  /** `onEnd` is called when one is done or cancelled. */
  constructor(services: Services, onEnd: (memoryId: number) => void) {
    this.#services = services;
    this.#onEnd = onEnd;
  }

  view(memoryId: number): RetrainingView | null {
    const version = unfinishedVersion(this.#services.db, memoryId);
    if (!version) return null;
    const { modelName, weights, rebuild, state, cause, progress } = version;
    return { ...(progress ?? PREPARING), model: modelName, weights, rebuild: rebuild === 1, state, cause };
  }

  start(
    memoryId: number,
    { key, name }: BaseModel,
    weights: Weights,
    purpose: 'retrain' | 'rebuild',
  ): JobView {
    const { db } = this.#services;
    if (unfinishedVersion(db, memoryId))
      throw new Error(
        `${getMemory(db, memoryId).name} has a retraining that is not done. Finish or cancel that first.`,
      );
    const rebuild = purpose === 'rebuild' ? 1 : 0;
    insertVersion(db, { memoryId, modelKey: key, modelName: name, state: 'paused', weights, rebuild });
    return this.resume(memoryId);
  }

  resume(memoryId: number): JobView {
    const version = unfinishedVersion(this.#services.db, memoryId);
    if (!version || version.state === 'running') throw new Error('There is no retraining to resume.');
    updateVersion(this.#services.db, version.id, { state: 'running', cause: null });
    return this.launch(version);
  }

  /** Goes on with those that were running when the app last stopped. */
  resumeInterrupted(): void {
    for (const version of allVersions(this.#services.db))
      if (version.state === 'running') this.launch(version as Unfinished);
  }

  /** Starts the job of a row that is marked as running. */
  launch(version: Unfinished): JobView {
    const { db, jobs } = this.#services;
    const { memoryId } = version;
    this.announce(memoryId);
    return jobs.start({ kind: 'retrain', subject: getMemory(db, memoryId).name, memoryId }, (control) =>
      this.#work(version, control).catch((error: unknown) => {
        if (!control.signal.aborted && unfinishedVersion(db, memoryId)?.id === version.id) {
          updateVersion(db, version.id, { state: 'failed', cause: causeOf(error) });
          this.announce(memoryId);
        }
        throw error;
      }),
    );
  }

  async pause(memoryId: number): Promise<void> {
    const version = unfinishedVersion(this.#services.db, memoryId);
    if (version?.state !== 'running') return;
    updateVersion(this.#services.db, version.id, { state: 'paused' });
    this.announce(memoryId);
    await this.endJob(memoryId);
  }

  async cancel(memoryId: number): Promise<void> {
    const { db, layout } = this.#services;
    const version = unfinishedVersion(db, memoryId);
    if (!version) return;
    dropVersion(db, version.id);
    const ended = this.endJob(memoryId);
    this.announce(memoryId);
    this.#onEnd(memoryId);
    await ended;
    await sweepVersions(db, layout.learning);
  }

  /** From the moment of the call, the job writes nothing more to the database. */
  endJob(memoryId: number): Promise<void> {
    return this.#services.jobs.cancelAll((job) => job.kind === 'retrain' && job.memoryId === memoryId);
  }

  announce(memoryId: number): void {
    this.#services.emit({ type: 'retraining', memoryId, retraining: this.view(memoryId) });
  }

  async #work(version: Unfinished, { signal, report }: JobControl): Promise<JobResult> {
    const { db, layout, launcher, library } = this.#services;
    const { id, memoryId, from, to, weights } = version;
    const installed = library.list().find((model) => keyOf(model) === version.modelKey);
    if (!installed) throw new Error(`${version.modelName} is no longer installed.`);
    const base = baseModel(db, installed).choice;
    const files = versionFiles(layout.learning, version);
    const engine = new Engine(launcher, 'background');
    const stop = (): void => engine.stop();
    signal.addEventListener('abort', stop);
    const onState = (progress: RetrainingState): void => {
      signal.throwIfAborted();
      report(STEPS[progress.phase], progress.phase === 'training' ? progress.fraction : null);
      writeLightly(db, () => updateVersion(db, id, { progress }));
      this.announce(memoryId);
    };
    const plan = (): ReturnType<typeof planTrial> => planTrial(db, layout.learning, version, base);
    const run = { folder: files.run, base, weights, options: { from, to }, signal, plan, onState };
    const retrained = await retrain(engine, run).finally(stop);

    // Copied, so that a crash before the row is changed finds the run as it was.
    const { adapter, folder } = retrained.model;
    await cp(adapter ?? folder, adapter ? files.adapter : files.model, { recursive: true });
    signal.throwIfAborted();
    db.transaction(() => this.#finish(id, retrained))();
    this.announce(memoryId);
    this.#onEnd(memoryId);
    await sweepVersions(db, layout.learning);
    return { kind: 'retrain', memoryId, report: retrained.report };
  }

  #finish(id: number, { after, report }: Retrained): void {
    const { db } = this.#services;
    const version = getVersion(db, id);
    updateVersion(db, id, { state: 'kept', activeUntil: version.learnsAfter, progress: null, report });
    if (!report.better) return;
    activate(db, version);
    version.heldOut.forEach((entryId, index) => noteSuggested(db, entryId, id, after[index]));
    if (!version.rebuild) updateMemory(db, version.memoryId, { retrained: 1 });
  }
}
