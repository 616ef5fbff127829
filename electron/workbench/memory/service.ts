import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { NewEntry } from '../storage/entries.ts';
import { readEntries, type LeftOut } from './read.ts';
import type { AlignedPair, Side } from './views.ts';

/** What reads or writes a file for a memory, and so may take long. */
export class MemoryService {
  readonly #leftOut: LeftOut = { skipped: 0, problems: [] };
  #entries: AsyncIterator<NewEntry> | undefined;
  #bytes: AsyncIterator<Uint8Array> | undefined;

  async open(path: string, pair: LanguagePair): Promise<void> {
    this.#entries = readEntries(path, pair, this.#leftOut);
  }

  /** The open file's next entries. None at its end. */
  async entries(count: number): Promise<NewEntry[]> {
    const entries: NewEntry[] = [];
    while (entries.length < count) {
      const next = await this.#entries?.next();
      if (!next?.value) break;
      entries.push(next.value);
    }
    return entries;
  }

  async leftOut(): Promise<LeftOut> {
    return this.#leftOut;
  }

  async align(paths: Record<Side, string>, pair: LanguagePair): Promise<AlignedPair[]> {
    return (await import('./align/documents.ts')).alignDocuments(paths, pair);
  }

  async openExport(database: string, memoryId: number, name: string): Promise<void> {
    this.#bytes = (await import('./export.ts')).exportedBytes(database, memoryId, name);
  }

  /** The export's next piece. */
  async bytes(): Promise<Uint8Array | undefined> {
    return (await this.#bytes?.next())?.value;
  }
}
