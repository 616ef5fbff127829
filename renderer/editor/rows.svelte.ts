import { SvelteMap } from 'svelte/reactivity';
import type { Api } from '../../electron/workbench/api.ts';
import type { Position } from './outline.ts';
import { Row } from './row.svelte.ts';

const PAGE = 100;
const MOST_IN_A_CALL = 1000;

function pageOf({ documentId, index }: Position): string {
  return `${documentId}:${Math.floor(index / PAGE)}`;
}

/** The open project's segments and suggestions, fetched a page at a time as they are needed. */
export class Rows {
  /** Goes up when suggestions, matches and glossary hits are out of date. */
  generation = $state(0);

  readonly #api: Api;
  readonly #pages = new SvelteMap<string, Row[]>();
  readonly #byId: Record<number, Row | undefined> = {};
  readonly #fetching: Record<string, Promise<Row[]> | undefined> = {};
  #suggesting: Record<string, Promise<void> | undefined> = {};

  constructor(api: Api) {
    this.#api = api;
  }

  at(position: Position): Row | undefined {
    return this.#pages.get(pageOf(position))?.[position.index % PAGE];
  }

  /** Resolves once the row has its suggestion too, if one is ready. */
  async load(position: Position): Promise<Row> {
    const page = pageOf(position);
    const rows = await (this.#fetching[page] ??= this.#fetchPage(position));
    await (this.#suggesting[page] ??= this.#fetchSuggestions(rows, false));
    return rows[position.index % PAGE];
  }

  refreshSuggestions(ids: readonly number[]): Promise<void> {
    return this.#fetchSuggestions(
      ids.flatMap((id) => this.#byId[id] ?? []),
      true,
    );
  }

  /** Each stays until its row is next loaded, so that nothing blinks. */
  expireSuggestions(): void {
    this.#suggesting = {};
    this.generation++;
  }

  async #fetchSuggestions(rows: readonly Row[], refreshed: boolean): Promise<void> {
    for (let start = 0; start < rows.length; start += MOST_IN_A_CALL) {
      const asked = rows.slice(start, start + MOST_IN_A_CALL);
      const ready = await this.#api.listSuggestions({ segmentIds: asked.map(({ id }) => id) });
      const byId = Object.fromEntries(ready.map(({ segmentId, suggestion }) => [segmentId, suggestion]));
      for (const row of asked) row.suggest(byId[row.id], refreshed);
    }
  }

  async #fetchPage(position: Position): Promise<Row[]> {
    const { documentId, index } = position;
    try {
      const views = await this.#api.listSegments({ documentId, start: index - (index % PAGE), count: PAGE });
      const rows = views.map((view) => (this.#byId[view.id] = new Row(view)));
      this.#pages.set(pageOf(position), rows);
      return rows;
    } catch (error) {
      this.#fetching[pageOf(position)] = undefined;
      throw error;
    }
  }
}
