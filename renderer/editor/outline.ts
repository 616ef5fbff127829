import type { DocumentView } from '../../electron/workbench/api.ts';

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
 * The lines of the grid: each document's heading, then its segments. A heading has the index -1.
 * Lines count from 0; segment numbers count from 1 and run on through all documents.
 */
export class Outline {
  readonly #documents: (Extent & { before: number; heading: number })[] = [];
  readonly segments: number = 0;

  constructor(documents: readonly Extent[]) {
    for (const [order, document] of documents.entries()) {
      this.#documents.push({ ...document, before: this.segments, heading: this.segments + order });
      this.segments += document.segments;
    }
  }

  get lines(): number {
    return this.segments + this.#documents.length;
  }

  atLine(line: number): Position | undefined {
    const document = this.#documents.findLast(({ heading }) => heading <= line);
    if (!document || line >= this.lines) return undefined;
    return { documentId: document.id, index: line - document.heading - 1 };
  }

  atNumber(number: number): Position | undefined {
    const document = this.#documents.findLast(({ before }) => before < number);
    if (!document || number > this.segments) return undefined;
    return { documentId: document.id, index: number - document.before - 1 };
  }

  lineOf(position: Position): number | undefined {
    return this.#count('heading', position);
  }

  numberOf(position: Position): number | undefined {
    return this.#count('before', position);
  }

  #count(from: 'heading' | 'before', { documentId, index }: Position): number | undefined {
    const document = this.#documents.find(({ id }) => id === documentId);
    return document && document[from] + index + 1;
  }
}
