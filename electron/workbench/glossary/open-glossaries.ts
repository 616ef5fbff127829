import { setImmediate as breathe } from 'node:timers/promises';
import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import type { Database } from '../storage/database.ts';
import { attachedGlossaries } from '../storage/glossaries.ts';
import { ENTRIES_AT_ONCE, slicesOf } from '../storage/glossary-entries.ts';
import { getProject } from '../storage/projects.ts';
import type { GlossaryEntryView } from './views.ts';

/** One project's index, and the entries that are in it. */
class Shelf {
  readonly projectId: number;
  readonly index: GlossaryIndex;
  readonly #glossaryIds: readonly number[];
  readonly #entries = new Map<number, GlossaryEntryView>();

  constructor(db: Database, projectId: number) {
    this.projectId = projectId;
    this.index = new GlossaryIndex([], getProject(db, projectId));
    this.#glossaryIds = attachedGlossaries(db, projectId).map(({ id }) => id);
  }

  /** Pauses after each full slice. */
  *fill(db: Database): Generator<void> {
    for (const glossaryId of this.#glossaryIds) {
      for (const entries of slicesOf(db, glossaryId)) {
        for (const entry of entries) this.add(entry);
        if (entries.length === ENTRIES_AT_ONCE) yield;
      }
    }
  }

  add(entry: GlossaryEntryView): void {
    const position = this.#glossaryIds.indexOf(entry.glossaryId);
    if (position < 0 || this.#entries.has(entry.id)) return;
    this.#entries.set(entry.id, entry);
    // Within a glossary the oldest wins, whichever was edited last.
    this.index.add(entry, position * 2 ** 32 + entry.id);
  }

  remove(id: number): void {
    const entry = this.#entries.get(id);
    if (entry) this.index.remove(entry);
    this.#entries.delete(id);
  }
}

/** The glossaries of the project in use, ready for look-up. Their entries are `GlossaryEntryView`s. */
export class OpenGlossaries {
  readonly #db: Database;
  readonly #onfilled: () => void;
  #shelf: Shelf | undefined;
  #filling: Promise<void> = Promise.resolve();

  /** `onfilled` is called when an index that was handed out in part has become whole. */
  constructor(db: Database, onfilled: () => void) {
    this.#db = db;
    this.#onfilled = onfilled;
  }

  /** Never waits: a large index goes on filling after it is handed out. */
  index(projectId: number): GlossaryIndex {
    if (this.#shelf?.projectId !== projectId) {
      this.#shelf = new Shelf(this.#db, projectId);
      this.#filling = this.#fill(this.#shelf);
    }
    return this.#shelf.index;
  }

  /** For work whose result is kept, and so must miss no entry. */
  async whole(projectId: number): Promise<GlossaryIndex> {
    const index = this.index(projectId);
    await this.#filling;
    return this.#shelf?.index === index ? index : this.whole(projectId);
  }

  change(before: readonly GlossaryEntryView[], after: readonly GlossaryEntryView[]): void {
    for (const { id } of before) this.#shelf?.remove(id);
    for (const entry of after) this.#shelf?.add(entry);
  }

  /** For any change but that of single entries. */
  clear(): void {
    this.#shelf = undefined;
  }

  async #fill(shelf: Shelf): Promise<void> {
    const slices = shelf.fill(this.#db);
    if (slices.next().done) return;
    do await breathe();
    while (this.#shelf === shelf && !slices.next().done);
    if (this.#shelf === shelf) this.#onfilled();
  }
}
