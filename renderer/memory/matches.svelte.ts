import { SvelteMap } from 'svelte/reactivity';
import type { MemoryMatch } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { replaceAll } from '../editor/prose/edits.ts';
import { sameRuns } from '../editor/runs.ts';
import type { Session } from '../editor/session.svelte.ts';

/** Rating a screenful in a large memory takes a moment, so it waits until the cursor's segment has been served. */
const RATE_AFTER_MS = 150;
const RATED_AT_ONCE = 10;

export const matchLabel = (percent: number): string => (percent > 100 ? 'CM' : `${percent}%`);
export const matchName = (percent: number): string => (percent > 100 ? 'context match' : `${percent}% match`);

/** The matches of the cursor's segment, and the percentages of the rows in view. */
export class Matches {
  readonly percents = new SvelteMap<number, number>();
  #found = $state.raw<{ segmentId: number; matches: readonly MemoryMatch[] }>();
  #due: number[] = [];
  #rating = false;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Undefined until they are known. */
  of({ row }: Session): readonly MemoryMatch[] | undefined {
    return row && this.#found?.segmentId === row.id ? this.#found.matches : undefined;
  }

  async find(session: Session): Promise<void> {
    const { row } = session;
    if (!row) return;
    const matches = await this.#app.api.findMatches({ segmentId: row.id });
    if (session.row?.id === row.id) this.#found = { segmentId: row.id, matches };
  }

  /** Takes the best match, or the one after that which the target already is. */
  async takeNext(session: Session): Promise<void> {
    if (!this.of(session)) await this.find(session);
    const { editor } = session;
    const matches = this.of(session) ?? [];
    const taken = matches.findLastIndex(({ target }) => editor && sameRuns(target, editor.content));
    const next = matches.at(taken + 1) ?? matches.at(0);
    if (next) editor?.apply(replaceAll(next.target));
  }

  /** Brings a segment's percentage up to date. Returns a function that withdraws the request. */
  rate(segmentId: number): () => void {
    this.#due.push(segmentId);
    if (!this.#rating) setTimeout(() => this.#rateDue().finally(() => (this.#rating = false)), RATE_AFTER_MS);
    this.#rating = true;
    return () => (this.#due = this.#due.filter((id) => id !== segmentId));
  }

  async #rateDue(): Promise<void> {
    while (this.#due.length > 0) {
      const segmentIds = this.#due.splice(0, RATED_AT_ONCE);
      const rated = await this.#app.api.rateSegments({ segmentIds });
      for (const id of segmentIds) this.percents.delete(id);
      for (const { segmentId, percent } of rated) this.percents.set(segmentId, percent);
    }
  }
}
