import type {
  EntryChange,
  GlossaryEntry,
  GlossaryEntryView,
  GlossaryView,
  ProjectView,
  WorkbenchEvent,
} from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { byCall, MOST_IN_A_CALL, turns } from '../app/calls.ts';

const MOST_STEPS = 100;

/** A call that changes entries, and gives the change that undoes it. */
type Call = () => Promise<EntryChange>;

interface Step {
  readonly title: string;
  /** In the order in which they are to be made. */
  readonly changes: readonly EntryChange[];
}

function inCalls<T>(items: readonly T[], call: (some: T[]) => Promise<EntryChange>): Call[] {
  return byCall(items).map((some) => () => call(some));
}

/** The glossaries and their entries as the window has them, and what can be undone. */
export class Glossaries {
  all = $state.raw<readonly GlossaryView[]>();
  /** What the Glossary screen shows: one glossary, all those of the open project, or its proposals. */
  chosen = $state<number | 'project' | 'proposals'>();
  undoable = $state.raw<readonly Step[]>([]);
  redoable = $state.raw<readonly Step[]>([]);
  /** How far a change of very many entries is, from 0 to 1. */
  progress = $state<number>();

  /** What was typed into proposals that are not yet added, by their project's id and their source. */
  readonly amendments: Record<`${number} ${string}`, Partial<GlossaryEntry> | undefined> = {};

  readonly #app: App;
  /** By glossary, then by entry. Not reactive, since a bulk edit must not redraw for each of its calls. */
  readonly #entries: Record<number, Map<number, GlossaryEntryView> | undefined> = {};
  #version = $state(0);
  readonly #inTurn = turns();

  constructor(app: App) {
    this.#app = app;
  }

  async refresh(): Promise<void> {
    this.all = await this.#app.api.listGlossaries();
  }

  /** In the order of their ids. The first call starts to fetch them. */
  entriesOf(glossaryId: number): GlossaryEntryView[] {
    void this.#version;
    const entries = this.#entries[glossaryId] ?? this.#fetch(glossaryId);
    return [...entries.values()].sort((a, b) => a.id - b.id);
  }

  hear(event: WorkbenchEvent): void {
    if (event.type === 'glossaries') {
      if (event.reloadedId !== undefined) this.#entries[event.reloadedId] = undefined;
      this.#version++;
      void this.refresh();
    } else if (event.type === 'glossaryEntries') {
      for (const { id, glossaryId } of event.before) this.#entries[glossaryId]?.delete(id);
      for (const entry of event.after) this.#entries[entry.glossaryId]?.set(entry.id, entry);
    }
  }

  /** With no id, makes a glossary for the project. */
  async idOrNew(glossaryId: number | undefined, { id, name, from, to }: ProjectView): Promise<number> {
    return glossaryId ?? (await this.#app.api.createGlossary({ name, from, to, projectId: id })).id;
  }

  put(title: string, entries: EntryChange['put']): Promise<void> {
    return this.#record(
      title,
      inCalls(entries, (put) => this.#app.api.changeGlossaryEntries({ put, remove: [] })),
    );
  }

  /** Changes the entry as it is by then, so that quick edits of two of its fields both hold. */
  edit(entry: GlossaryEntryView, fields: Partial<GlossaryEntry>): Promise<void> {
    const put = (): GlossaryEntryView[] => [
      { ...(this.#entries[entry.glossaryId]?.get(entry.id) ?? entry), ...fields },
    ];
    return this.#record(`the edit of “${entry.source}”`, [
      () => this.#app.api.changeGlossaryEntries({ put: put(), remove: [] }),
    ]);
  }

  remove(title: string, entries: readonly GlossaryEntryView[]): Promise<void> {
    return this.#record(title, this.#removals(entries));
  }

  /** One whose source the glossary has joins that entry. */
  add(title: string, glossaryId: number, entries: readonly GlossaryEntry[]): Promise<void> {
    return this.#record(title, this.#additions(glossaryId, entries));
  }

  /** Each group is of one glossary and one source, the oldest first. */
  merge(title: string, groups: readonly (readonly GlossaryEntryView[])[]): Promise<void> {
    const additions = [...Map.groupBy(groups.flat(), ({ glossaryId }) => glossaryId)].flatMap(
      ([id, entries]) => this.#additions(id, entries),
    );
    return this.#record(title, [...additions, ...this.#removals(groups.flatMap((group) => group.slice(1)))]);
  }

  undo(): Promise<void> {
    return this.#reverse('undoable', 'redoable', 'Undone');
  }

  redo(): Promise<void> {
    return this.#reverse('redoable', 'undoable', 'Redone');
  }

  #additions(glossaryId: number, all: readonly GlossaryEntry[]): Call[] {
    return inCalls(all, (entries) => this.#app.api.addGlossaryEntries({ glossaryId, entries }));
  }

  #removals(entries: readonly GlossaryEntryView[]): Call[] {
    const ids = entries.map(({ id }) => id);
    return inCalls(ids, (remove) => this.#app.api.changeGlossaryEntries({ put: [], remove }));
  }

  #record(title: string, calls: readonly Call[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.#make(title, calls, 'undoable');
      this.redoable = [];
    });
  }

  #reverse(from: 'undoable' | 'redoable', to: typeof from, verb: string): Promise<void> {
    return this.#inTurn(async () => {
      const step = this[from].at(-1);
      if (!step) return;
      this[from] = this[from].slice(0, -1);
      const calls = step.changes.map((change) => () => this.#app.api.changeGlossaryEntries(change));
      await this.#make(step.title, calls, to);
      this.#app.notices.tell(`${verb}: ${step.title}.`);
    });
  }

  /** If a call fails, those before it can still be undone. */
  async #make(title: string, calls: readonly Call[], stack: 'undoable' | 'redoable'): Promise<void> {
    const changes: EntryChange[] = [];
    try {
      for (const call of calls) {
        if (changes.length > 0) this.progress = changes.length / calls.length;
        changes.unshift(await call());
      }
    } finally {
      this.progress = undefined;
      if (changes.length > 0) this[stack] = [...this[stack], { title, changes }].slice(-MOST_STEPS);
      this.#version++;
      void this.refresh();
    }
  }

  #fetch(glossaryId: number): Map<number, GlossaryEntryView> {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity
    const entries = (this.#entries[glossaryId] = new Map<number, GlossaryEntryView>());
    const fetchAfter = async (afterId: number): Promise<void> => {
      const page = await this.#app.api.listGlossaryEntries({ glossaryId, afterId, count: MOST_IN_A_CALL });
      for (const entry of page) entries.set(entry.id, entry);
      const isLast = page.length < MOST_IN_A_CALL;
      if (afterId === 0 || isLast) this.#version++;
      if (!isLast && this.#entries[glossaryId] === entries) await fetchAfter(page[page.length - 1].id);
    };
    void fetchAfter(0);
    return entries;
  }
}
