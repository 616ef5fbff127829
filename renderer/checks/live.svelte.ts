import type { EditorView } from 'prosemirror-view';
import { SvelteMap } from 'svelte/reactivity';
import type { Finding, Segment, WorkbenchEvent } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import type { Row } from '../editor/row.svelte.ts';

/** A pause in typing, scrolling or confirming. Nothing is checked on a keystroke's own time. */
const PAUSE_MS = 180;
const MOST_IN_A_CALL = 100;
const VOIDING: readonly WorkbenchEvent['type'][] = [
  'checksStale',
  'ownWords',
  'suggestionsStale',
  'segments',
  'project',
];

export interface Checked {
  /** The text that the findings are about. The row may have moved on. */
  readonly target: Segment;
  readonly findings: readonly Finding[];
}

/** What the checks find in the rows that are on screen. */
export class LiveChecks {
  /** Goes up when earlier findings may no longer hold. */
  version = $state(0);
  /** Why spelling is not being checked, if it should be. */
  failure = $state<string>();
  /** The active target's, set by its plugin. */
  view: EditorView | undefined;

  readonly #app: App;
  readonly #checked = new SvelteMap<Row, Checked>();
  #waiting: Row[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  hear({ type }: WorkbenchEvent): void {
    if (VOIDING.includes(type)) this.version++;
  }

  of(row: Row | undefined): Checked | undefined {
    return row && !row.locked && row.shown.length > 0 ? this.#checked.get(row) : undefined;
  }

  /** Those that are not dismissed. */
  open(row: Row | undefined): Finding[] {
    return this.of(row)?.findings.filter(({ dismissed }) => !dismissed) ?? [];
  }

  /** Checks a row at the next pause. Returns a function that withdraws the request, so it can end an effect. */
  request(row: Row): () => void {
    this.#waiting.push(row);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      while (this.#waiting.length > 0) void this.check(this.#waiting.splice(0, MOST_IN_A_CALL));
    }, PAUSE_MS);
    return () => (this.#waiting = this.#waiting.filter((other) => other !== row));
  }

  forget(row: Row): void {
    this.#checked.delete(row);
  }

  async check(rows: readonly Row[]): Promise<void> {
    const projectId = this.#app.session?.project.id;
    const asked = rows.filter(({ shown }) => shown.length > 0).map((row) => ({ row, target: row.shown }));
    if (projectId === undefined || asked.length === 0) return;
    const segments = asked.map(({ row, target }) => ({ segmentId: row.id, target }));
    const { findings, failure } = await this.#app.api.checkSegments({ projectId, segments });
    this.failure = failure;
    for (const { row, target } of asked) this.#checked.set(row, { target, findings: findings[row.id] ?? [] });
  }

  async dismiss(row: Row, { key }: Finding, dismissed = true): Promise<void> {
    await this.#app.api.dismissFinding({ segmentId: row.id, key, dismissed });
    await this.check([row]);
  }
}
