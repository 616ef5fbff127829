import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Property } from '../../formats/memory/unit.ts';
import type { Segment } from '../../formats/segment.ts';

export interface MemoryView extends LanguagePair {
  readonly id: number;
  readonly name: string;
  readonly entries: number;
  /** Those whose main memory it is. */
  readonly projects: readonly { readonly id: number; readonly name: string }[];
  /** Those that have it as a further memory. */
  readonly readers: MemoryView['projects'];
}

/** A memory as one project uses it. */
export interface MemoryUse {
  readonly memoryId: number;
  readonly name: string;
  /** Whether the project's confirms go into it. They always do into the first, its main memory. */
  readonly writable: boolean;
  /** Taken off the percentage of each of its matches. */
  readonly penalty: number;
}

export type Side = 'source' | 'target';

/** A memory has an entry for each translation of a source, in each context. A correction gives it a new id. */
export interface MemoryEntryView {
  readonly id: number;
  readonly memoryId: number;
  readonly source: Segment;
  readonly target: Segment;
  readonly origin: 'confirmed' | 'imported' | 'aligned';
  readonly author: string | null;
  /** Milliseconds since 1970. Null if the file that it came from did not say. */
  readonly approvedAt: number | null;
  /** The name of the document or file that it came from. */
  readonly document: string | null;
  /** The sources that stood around it. */
  readonly previous: string | null;
  readonly next: string | null;
  readonly notes: readonly string[];
  readonly properties: readonly Property[];
}

/** What is left out does not filter. An entry with no date fails a filter by date. */
export interface EntryFilter {
  /** Any part of the name, in any letter case. */
  readonly author?: string;
  readonly origin?: MemoryEntryView['origin'];
  /** Milliseconds since 1970, from the first up to but not including the second. */
  readonly since?: number;
  readonly until?: number;
}

/** An entry, with the name of its memory. */
export interface FoundEntry {
  readonly entry: MemoryEntryView;
  readonly memory: string;
}

/** The parts that are not `added` spell the earlier text, and those that are not `removed` the later one. */
export type WordDiff = readonly { readonly kind: 'same' | 'removed' | 'added'; readonly text: string }[];

export interface MemoryMatch extends FoundEntry {
  /** From 50, after the penalty. The same text with the same tags has 100, and 101 in the same context. */
  readonly percent: number;
  readonly penalty: number;
  /** Whether `target` has the segment's numbers in the place of the entry's. */
  readonly renumbered: boolean;
  /** From the entry's source to the segment's. */
  readonly diff: WordDiff;
  /** The entry's target with the segment's tags and numbers, ready to be taken. */
  readonly target: Segment;
}

export interface MemoryImport {
  readonly added: number;
  /** Units that the memory already had, or that the file repeats. */
  readonly known: number;
  /** Units that could not be read. */
  readonly skipped: number;
  /** The first few of those, each with its line and the cause. */
  readonly problems: readonly string[];
}

/** Sentences of a document and of its translation that belong together. Either side may have none. */
export interface AlignedPair extends Record<Side, readonly Segment[]> {
  /** Whether it is worth a look. */
  readonly doubtful: boolean;
}

export type MemoryResult =
  | ({ readonly kind: 'memory'; readonly memoryId: number } & MemoryImport)
  | { readonly kind: 'memoryExport' }
  | { readonly kind: 'alignment'; readonly pairs: readonly AlignedPair[] };

/** This memory was made, renamed or deleted, or its entries, projects or versions changed. */
export interface MemoryEvent {
  readonly type: 'memory';
  readonly memoryId: number;
}
