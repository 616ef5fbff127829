import { SvelteMap } from 'svelte/reactivity';
import type { Api, SegmentView } from '../../electron/workbench/api.ts';
import { byCall } from '../app/calls.ts';
import type { Position } from './outline.ts';
import { Row } from './row.svelte.ts';
import { sameRuns } from './runs.ts';

/** Small, since a filter may show one segment from each of many pages. */
const PAGE = 20;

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
  readonly #isUnsaved: (id: number) => boolean;
  #fetching: Record<string, Promise<Row[]> | undefined> = {};
  #suggesting: Record<string, Promise<void> | undefined> = {};

  constructor(api: Api, isUnsaved: (id: number) => boolean) {
    this.#api = api;
    this.#isUnsaved = isUnsaved;
  }

  at(position: Position): Row | undefined {
    return this.#pages.get(pageOf(position))?.[position.index % PAGE];
  }

  byId(id: number): Row | undefined {
    return this.#byId[id];
  }

  /** Resolves once the row has its suggestion too, if one is ready. */
  async load(position: Position): Promise<Row> {
    const page = pageOf(position);
    const rows = await (this.#fetching[page] ??= this.#fetchPage(position));
    await (this.#suggesting[page] ??= this.#fetchSuggestions(rows, false));
    return rows[position.index % PAGE];
  }

  /** Typing that is still to be saved goes before what the workbench has. */
  accept(view: SegmentView): void {
    if (!this.#isUnsaved(view.id)) this.#byId[view.id]?.accept(view);
  }

  /** Fetches those that the window has again. */
  async refresh(ids: readonly number[]): Promise<void> {
    for (const rows of byCall(this.#known(ids))) {
      const views = await this.#api.getSegments({ segmentIds: rows.map(({ id }) => id) });
      for (const view of views) this.accept(view);
    }
  }

  refreshSuggestions(ids: readonly number[]): Promise<void> {
    return this.#fetchSuggestions(this.#known(ids), true);
  }

  /** For when segments have moved. Each page stays until it is next loaded. */
  expirePages(): void {
    this.#fetching = {};
    this.expireSuggestions();
  }

  /** Each stays until its row is next loaded, so that nothing blinks. */
  expireSuggestions(): void {
    this.#suggesting = {};
    this.generation++;
  }

  #known(ids: readonly number[]): Row[] {
    return ids.flatMap((id) => this.#byId[id] ?? []);
  }

  /** A segment keeps its row, and so its editor, unless it was split or merged. */
  #rowFor(view: SegmentView): Row {
    const row = this.#byId[view.id];
    if (!row || !sameRuns(row.source, view.source)) return (this.#byId[view.id] = new Row(view));
    row.position = { documentId: view.documentId, index: view.index };
    this.accept(view);
    return row;
  }

  async #fetchSuggestions(rows: readonly Row[], refreshed: boolean): Promise<void> {
    for (const asked of byCall(rows)) {
      const ready = await this.#api.listSuggestions({ segmentIds: asked.map(({ id }) => id) });
      const byId = Object.fromEntries(ready.map(({ segmentId, suggestion }) => [segmentId, suggestion]));
      for (const row of asked) row.suggest(byId[row.id], refreshed);
    }
  }

  async #fetchPage(position: Position): Promise<Row[]> {
    const { documentId, index } = position;
    try {
      const views = await this.#api.listSegments({ documentId, start: index - (index % PAGE), count: PAGE });
      const rows = views.map((view) => this.#rowFor(view));
      this.#pages.set(pageOf(position), rows);
      return rows;
    } catch (error) {
      this.#fetching[pageOf(position)] = undefined;
      throw error;
    }
  }
}
