import { bisect } from '../bisect.ts';
import type { Extent } from './document.ts';

interface Edit extends Extent {
  readonly write: () => string;
}

/**
 * Replaces stretches of a text and leaves the rest as it is. Edits may nest: an outer edit takes in the
 * inner ones by calling `render` on the parts that it keeps. Make every edit before the first `render`.
 */
export class Splicer {
  readonly #text: string;
  readonly #edits: Edit[] = [];
  #sorted = true;

  constructor(text: string) {
    this.#text = text;
  }

  get isEdited(): boolean {
    return this.#edits.length > 0;
  }

  /** The extent is not empty, and `write` renders only extents smaller than it. */
  replace({ start, end }: Extent, write: () => string): void {
    this.#edits.push({ start, end, write });
    this.#sorted = false;
  }

  render({ start, end }: Extent = { start: 0, end: this.#text.length }): string {
    if (!this.#sorted) this.#edits.sort((a, b) => a.start - b.start || b.end - a.end);
    this.#sorted = true;
    let result = '';
    let position = start;
    for (let index = this.#firstFrom(start); this.#edits[index]?.start < end; index++) {
      const edit = this.#edits[index];
      if (edit.start < position || edit.end > end) continue;
      result += this.#text.slice(position, edit.start) + edit.write();
      position = edit.end;
    }
    return result + this.#text.slice(position, end);
  }

  #firstFrom(position: number): number {
    return bisect(this.#edits, ({ start }) => start < position);
  }
}
