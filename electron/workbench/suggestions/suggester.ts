import { setImmediate as breathe } from 'node:timers/promises';
import type { EngineService } from '../../../native-engine/service/protocol.ts';
import { causeOf } from '../cause.ts';
import type { OpenGlossaries } from '../glossary/open-glossaries.ts';
import type { Database } from '../storage/database.ts';
import { documentsOf } from '../storage/documents.ts';
import type { Project } from '../storage/projects.ts';
import { documentProgress, getSegment, isDone, readCursor, type StoredSegment } from '../storage/segments.ts';
import {
  nextStaleText,
  readTranslation,
  segmentsWithTexts,
  untranslatedSegments,
  type Untranslated,
} from '../storage/translations.ts';
import type { EngineStatus, WorkbenchEvent } from '../views.ts';
import type { ProjectModel } from './project-model.ts';
import { Queue } from './queue.ts';
import { awaitsSteering } from './steering.ts';
import { engineText } from './suggestion.ts';
import { BATCH, translateTexts } from './translate.ts';

/** In order of priority. Each has one request at a time, and starts none while a lane before it has one. */
const LANES = ['cursor', 'near', 'glossary', 'rest'] as const;
type Lane = (typeof LANES)[number];

/** Few enough segments to look through between two keystrokes. */
const SLICE = 1000;
const NEAR_BATCH = 4;
/** A completion has to wait for a step of a batch, and for its encoder. */
const DECODED_TOGETHER = 8;
/** How many empty segments from the cursor on are kept up with what is learnt. The others wait until it comes near. */
const KEPT_FRESH = 3;

interface Services {
  readonly db: Database;
  readonly engine: EngineService;
  readonly glossaries: OpenGlossaries;
  emit(event: WorkbenchEvent): void;
}

/** Keeps one model translating one project ahead of the cursor, until all is done, it fails or it is stopped. */
export class Suggester {
  readonly model: ProjectModel;
  readonly #services: Services;
  readonly #project: Project;
  #queue = new Queue([]);
  readonly #busy = new Set<Lane>();
  #status: EngineStatus;
  readonly #stopping = new AbortController();
  /** The text under the cursor, until it has been asked for. */
  #wanted: number | undefined;
  #cursor: StoredSegment | undefined;
  /** Segments on show whose suggestions are behind the glossary, by their text. */
  readonly #unsteered = new Map<number, StoredSegment>();

  constructor(services: Services, project: Project, model: ProjectModel) {
    const { db } = services;
    this.#services = services;
    this.#project = project;
    this.model = model;
    this.#status = { state: 'loading', model: model.name };
    const cursor = readCursor(db, project.id);
    if (cursor) this.moveTo(getSegment(db, cursor.segmentId));
    this.#attempt(async () => {
      const [{ device }] = await Promise.all([services.engine.load(model.choice), this.#fillQueue()]);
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
    this.makeWay();
    this.advance();
  }

  /** The translator is at work, so translating far ahead rests for a moment. */
  makeWay(): void {
    // A failure shows in the request that is under way.
    if (this.#busy.has('rest')) this.#services.engine.makeWay().catch(() => {});
  }

  /** Has the engine catch up with the glossary for those of these segments that need it. */
  steer(segments: readonly StoredSegment[]): void {
    const { db, glossaries } = this.#services;
    const glossary = glossaries.index(this.#project.id);
    for (const segment of segments.filter(({ status, locked }) => !locked && !isDone(status))) {
      const stored = readTranslation(db, segment.textId, this.model.key);
      if (stored && awaitsSteering(engineText(segment.source), stored, glossary))
        this.#unsteered.set(segment.textId, segment);
    }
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

  async #fillQueue(): Promise<void> {
    const { db } = this.#services;
    const slices: Untranslated[][] = [];
    for (const { id } of documentsOf(db, this.#project.id)) {
      const { segments } = documentProgress(db, id);
      for (let start = 0; start < segments; start += SLICE) {
        await breathe();
        if (this.#stopping.signal.aborted) return;
        slices.push(untranslatedSegments(db, id, start, SLICE, this.model.key));
      }
    }
    this.#queue = new Queue(slices.flat());
    if (this.#cursor) this.#queue.moveTo(this.#cursor);
  }

  #take(lane: Lane): number[] {
    if (lane === 'near') return this.#queue.take('near', NEAR_BATCH);
    if (lane === 'glossary') return this.#takeUnsteered();
    if (lane === 'rest') return this.#queue.take('any', BATCH);
    const wanted =
      this.#wanted ??
      (this.#cursor && nextStaleText(this.#services.db, this.#cursor, KEPT_FRESH, this.model.key));
    this.#wanted = undefined;
    return wanted === undefined ? [] : [wanted];
  }

  /** Nearest the cursor first. */
  #takeUnsteered(): number[] {
    const distance = ({ index }: StoredSegment): number => Math.abs(index - (this.#cursor?.index ?? 0));
    const nearest = [...this.#unsteered.values()]
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, NEAR_BATCH);
    return nearest.map(({ textId }) => textId).filter((textId) => this.#unsteered.delete(textId));
  }

  async #translate(lane: Lane, textIds: readonly number[]): Promise<void> {
    const { from, to } = this.#project;
    this.#busy.add(lane);
    const glossary = await this.#services.glossaries.whole(this.#project.id);
    await translateTexts(
      { ...this.#services, signal: this.#stopping.signal },
      this.model,
      glossary,
      textIds,
      {
        from,
        to,
        batch: DECODED_TOGETHER,
        urgent: lane === 'cursor' || lane === 'glossary',
        idle: lane === 'rest',
      },
    );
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
