import type { DocumentView, Excerpt } from '../../electron/workbench/api.ts';

/** A segment's place, known before the segment has been fetched. `index` counts from 0 in its document. */
export interface Position {
  readonly documentId: number;
  readonly index: number;
}

/** How many segments a document has. */
export interface Extent {
  readonly id: DocumentView['id'];
  readonly segments: number;
}

/**
 * The lines of the grid: each document's heading, then those of its segments that are shown. A heading has the
 * index -1. Lines count from 0; segment numbers count from 1 and run on through all documents, whatever is shown.
 */
export class Outline {
  readonly #documents: (Extent & { before: number })[] = [];
  /** By segment number. */
  readonly #lineOf: (number | undefined)[] = [undefined];
  readonly lines: Position[] = [];
  /** The numbers of the segments that are shown, in order. */
  readonly shown: number[] = [];
  readonly segments: number = 0;

  /** Without `excerpts`, all is shown. */
  constructor(documents: readonly Extent[], excerpts?: readonly Excerpt[]) {
    for (const { id, segments } of documents) {
      const only = excerpts && new Set(excerpts.find(({ documentId }) => documentId === id)?.indexes);
      this.#documents.push({ id, segments, before: this.segments });
      if (only?.size !== 0) this.lines.push({ documentId: id, index: -1 });
      for (let index = 0; index < segments; index++) {
        const isShown = only?.has(index) ?? true;
        this.#lineOf.push(isShown ? this.lines.length : undefined);
        if (!isShown) continue;
        this.lines.push({ documentId: id, index });
        this.shown.push(this.segments + index + 1);
      }
      this.segments += segments;
    }
  }

  atNumber(number: number): Position | undefined {
    const document = this.#documents.findLast(({ before }) => before < number);
    if (!document || number > this.segments) return undefined;
    return { documentId: document.id, index: number - document.before - 1 };
  }

  numberOf({ documentId, index }: Position): number | undefined {
    const document = this.#documents.find(({ id }) => id === documentId);
    return document && index < document.segments ? document.before + index + 1 : undefined;
  }

  /** Undefined for a segment that is not shown. */
  lineOf(position: Position): number | undefined {
    return this.#lineOf[this.numberOf(position) ?? 0];
  }

  /** The nearest segment on one side of a number that is shown. */
  beside(number: number, direction: -1 | 1): number | undefined {
    for (let next = number + direction; next > 0 && next <= this.segments; next += direction)
      if (this.#lineOf[next] !== undefined) return next;
    return undefined;
  }

  excerptsOf(numbers: Iterable<number>): Excerpt[] {
    const positions = [...numbers].sort((a, b) => a - b).flatMap((number) => this.atNumber(number) ?? []);
    return Array.from(
      Map.groupBy(positions, ({ documentId }) => documentId),
      ([documentId, group]) => ({ documentId, indexes: group.map(({ index }) => index) }),
    );
  }
}
