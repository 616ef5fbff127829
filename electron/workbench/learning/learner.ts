import { existsSync } from 'node:fs';
import { causeOf } from '../cause.ts';
import type { Context } from '../context.ts';
import { writeLightly } from '../storage/database.ts';
import { lastEntryId } from '../storage/entries.ts';
import { revise } from '../storage/memories.ts';
import { unfinishedVersion, type Version } from '../storage/versions.ts';
import { makeVersionFolder, type AdaptedModel } from './files.ts';
import { nextLesson, reachedBy, syllabusOf } from './lessons.ts';
import { RestingEngine } from './resting-engine.ts';
import type { LearningStatus } from './views.ts';

interface Listener {
  /** Suggestions could now come out differently. */
  learnt(): void;
  /** The version's adapter is damaged, or does not belong to this database. */
  lost(): void;
}

type Services = Pick<Context, 'db' | 'layout' | 'launcher' | 'emit'>;

/**
 * Keeps one version's adapter up with its memory. All that it knows is the mark in the adapter's file,
 * so it can be stopped or killed at any moment.
 */
export class Learner {
  readonly version: Version;
  readonly #services: Services;
  readonly #model: AdaptedModel;
  readonly #listener: Listener;
  readonly #trainer: RestingEngine;
  #counts = { learnt: 0, waiting: 0 };
  #mark: number | undefined;
  #cause: string | undefined;
  #busy = false;
  #stopped = false;
  /** From starting with no adapter and confirms waiting, until it has caught up. */
  #relearning = false;

  constructor(services: Services, version: Version, model: AdaptedModel, listener: Listener) {
    this.#services = services;
    this.version = version;
    this.#model = model;
    this.#listener = listener;
    this.#trainer = new RestingEngine(services.launcher);
  }

  get status(): LearningStatus {
    if (this.#cause !== undefined) return { state: 'failed', ...this.#counts, cause: this.#cause };
    const retraining = unfinishedVersion(this.#services.db, this.version.memoryId);
    const rebuilding = this.#relearning || (retraining?.rebuild === 1 && retraining.state === 'running');
    return { state: rebuilding ? 'rebuilding' : this.#busy ? 'learning' : 'idle', ...this.#counts };
  }

  /** Learns whatever is waiting, also after a failure. */
  wake(): void {
    if (this.#busy || this.#stopped) return;
    this.#busy = true;
    this.#cause = undefined;
    this.#catchUp().catch((error: unknown) => {
      this.#cause = causeOf(error);
      this.#mark = undefined;
      this.#rest();
    });
  }

  stop(): void {
    this.#stopped = true;
    this.#trainer.stop();
  }

  async #catchUp(): Promise<void> {
    const { db, layout } = this.#services;
    const { version } = this;
    const isNew = this.#mark === undefined;
    this.#mark ??= await this.#readMark();
    if (this.#stopped) return;
    if (isNew && this.#isLost(this.#mark)) return this.#listener.lost();
    const start = this.#mark;
    for (;;) {
      const syllabus = syllabusOf(db, version, this.#mark);
      this.#counts = { learnt: syllabus.learnt, waiting: syllabus.waiting.length };
      const lesson = nextLesson(db, version, syllabus);
      if (!lesson) break;
      this.#relearning ||= isNew && start === 0 && !version.weights;
      this.#announce();
      makeVersionFolder(layout.learning, version);
      await this.#trainer.use((engine) => engine.learn(this.#model, lesson));
      if (this.#stopped) return;
      this.#mark = lesson.mark;
    }
    if (this.#mark !== start) {
      writeLightly(db, () => revise(db, version.memoryId));
      this.#listener.learnt();
    }
    this.#rest();
  }

  async #readMark(): Promise<number> {
    const { adapter } = this.#model;
    return existsSync(adapter) ? this.#trainer.use((engine) => engine.markOf(adapter)) : 0;
  }

  #isLost(mark: number): boolean {
    const { memoryId, learnsAfter, weights } = this.version;
    if (mark === 0) return weights === 'adapter' || existsSync(this.#model.adapter);
    return reachedBy(this.version, mark) > Math.max(learnsAfter, lastEntryId(this.#services.db, memoryId));
  }

  #rest(): void {
    this.#busy = this.#relearning = false;
    this.#announce();
  }

  #announce(): void {
    if (!this.#stopped) this.#services.emit({ type: 'learning', status: this.status });
  }
}
