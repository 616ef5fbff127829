import { bisect } from '../../formats/bisect.ts';
import type { Untranslated } from '../storage/translations.ts';
import type { Place } from '../views.ts';

type Position = Pick<Place, 'documentId' | 'index'>;

/** How many segments after the cursor count as near. */
const NEAR = 12;

/** The texts of a project that are still to be translated, nearest after the cursor first. */
export class Queue {
  #segments: readonly Untranslated[];
  readonly #waiting: Set<number>;
  /** How many were waiting when finished ones were last dropped from `#segments`. */
  #tidiedAt = Infinity;
  readonly #taken = new Set<number>();
  #cursor: Position = { documentId: 0, index: 0 };

  /** `segments` are in reading order. */
  constructor(segments: readonly Untranslated[]) {
    this.#segments = segments;
    this.#waiting = new Set(segments.map((segment) => segment.textId));
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  moveTo(cursor: Position): void {
    this.#cursor = cursor;
  }

  /** Hands out up to `count` texts, each only once: those `near` the cursor, or any, going round to the start. */
  take(reach: 'near' | 'any', count: number): number[] {
    const { documentId, index } = this.#cursor;
    const first = bisect(this.#segments, (at) => (at.documentId - documentId || at.index - index) < 0);
    const batch: number[] = [];
    for (let step = 0; step < this.#segments.length && batch.length < count; step++) {
      const at = this.#segments[(first + step) % this.#segments.length];
      const isNear = at.documentId === documentId && at.index >= index && at.index <= index + NEAR;
      if (reach === 'near' && !isNear) break;
      if (this.#taken.has(at.textId)) continue;
      this.#taken.add(at.textId);
      batch.push(at.textId);
    }
    return batch;
  }

  finish(textIds: readonly number[]): void {
    for (const id of textIds) this.#waiting.delete(id);
    if (this.#waiting.size > this.#tidiedAt * 0.9) return;
    this.#segments = this.#segments.filter((segment) => this.#waiting.has(segment.textId));
    this.#tidiedAt = this.#waiting.size;
  }
}
