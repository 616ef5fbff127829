import { setImmediate as breathe } from 'node:timers/promises';
import type { EngineService } from '../../../native-engine/service/protocol.ts';
import { causeOf } from '../cause.ts';
import type { Database } from '../storage/database.ts';
import { documentsOf } from '../storage/documents.ts';
import type { Project } from '../storage/projects.ts';
import { getSegment, readCursor, type StoredSegment } from '../storage/segments.ts';
import {
  nextStaleText,
  readTranslation,
  segmentsWithTexts,
  untranslatedSegments,
} from '../storage/translations.ts';
import type { EngineStatus, WorkbenchEvent } from '../views.ts';
import type { ProjectModel } from './project-model.ts';
import { Queue } from './queue.ts';
import { BATCH, translateTexts } from './translate.ts';

/** In order of priority. Each has one request at a time, and starts none while a lane before it has one. */
const LANES = ['cursor', 'near', 'rest'] as const;
type Lane = (typeof LANES)[number];

const NEAR_BATCH = 4;
/** How many empty segments from the cursor on are kept up with what is learnt. The others wait until it comes near. */
const KEPT_FRESH = 3;

interface Services {
  readonly db: Database;
  readonly engine: EngineService;
  emit(event: WorkbenchEvent): void;
}

/** Keeps one model translating one project ahead of the cursor, until all is done, it fails or it is stopped. */
export class Suggester {
  readonly model: ProjectModel;
  readonly #services: Services;
  readonly #project: Project;
  readonly #queue: Queue;
  readonly #busy = new Set<Lane>();
  #status: EngineStatus;
  readonly #stopping = new AbortController();
  /** The text under the cursor, until it has been asked for. */
  #wanted: number | undefined;
  #cursor: StoredSegment | undefined;

  constructor(services: Services, project: Project, model: ProjectModel) {
    const { db } = services;
    this.#services = services;
    this.#project = project;
    this.model = model;
    this.#status = { state: 'loading', model: model.name };
    this.#queue = new Queue(
      documentsOf(db, project.id).flatMap(({ id }) => untranslatedSegments(db, id, model.key)),
    );
    const cursor = readCursor(db, project.id);
    if (cursor) this.moveTo(getSegment(db, cursor.segmentId));
    this.#attempt(async () => {
      const { device } = await services.engine.load(model.choice);
      this.#announce({ state: 'ready', model: model.name, device, waiting: this.#queue.waiting });
    });
  }

  get status(): EngineStatus {
    return this.#status;
  }

  moveTo(segment: StoredSegment): void {
    const isWanted = !segment.locked && !readTranslation(this.#services.db, segment.textId, this.model.key);
    this.#wanted = isWanted ? segment.textId : undefined;
    this.#cursor = segment;
    this.#queue.moveTo(segment);
    this.advance();
  }

  /** Requests under way are still stored, but not announced. */
  stop(): void {
    this.#stopping.abort();
  }

  /** Starts whatever is due, such as suggestions near the cursor that have gone stale. */
  advance(): void {
    if (this.#stopping.signal.aborted || this.#status.state !== 'ready') return;
    for (const lane of LANES) {
      if (this.#busy.has(lane)) return;
      const textIds = this.#take(lane);
      if (textIds.length > 0) return this.#attempt(() => this.#translate(lane, textIds));
    }
  }

  #take(lane: Lane): number[] {
    if (lane === 'near') return this.#queue.take('near', NEAR_BATCH);
    if (lane === 'rest') return this.#queue.take('any', BATCH);
    const wanted =
      this.#wanted ??
      (this.#cursor && nextStaleText(this.#services.db, this.#cursor, KEPT_FRESH, this.model.key));
    this.#wanted = undefined;
    return wanted === undefined ? [] : [wanted];
  }

  async #translate(lane: Lane, textIds: readonly number[]): Promise<void> {
    const { from, to } = this.#project;
    this.#busy.add(lane);
    await translateTexts({ ...this.#services, signal: this.#stopping.signal }, this.model, textIds, {
      from,
      to,
      urgent: lane === 'cursor',
    });
    this.#busy.delete(lane);
    if (this.#stopping.signal.aborted) return;
    this.#queue.finish(textIds);
    this.#services.emit({ type: 'suggestions', segmentIds: segmentsWithTexts(this.#services.db, textIds) });
    if (this.#status.state === 'ready') this.#announce({ ...this.#status, waiting: this.#queue.waiting });
  }

  #attempt(step: () => Promise<void>): void {
    step()
      // Texts that an export has translated need no answer from the engine, so nothing else would yield.
      .then(() => breathe())
      .then(() => this.advance())
      .catch((error: unknown) =>
        this.#announce({ state: 'failed', model: this.model.name, cause: causeOf(error) }),
      );
  }

  #announce(status: EngineStatus): void {
    if (this.#stopping.signal.aborted) return;
    this.#status = status;
    this.#services.emit({ type: 'engine', status });
  }
}
