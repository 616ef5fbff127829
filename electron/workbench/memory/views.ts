import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Segment } from '../../formats/segment.ts';

export interface MemoryView extends LanguagePair {
  readonly id: number;
  readonly name: string;
  readonly entries: number;
  /** Those that write to it. */
  readonly projects: readonly { readonly id: number; readonly name: string }[];
}

/** A memory has one entry for each source text. A correction gives it a new id. */
export interface MemoryEntryView {
  readonly id: number;
  readonly source: Segment;
  readonly target: Segment;
  readonly origin: 'confirmed' | 'imported';
  readonly author: string | null;
  /** Milliseconds since 1970. Null if the file that it came from did not say. */
  readonly approvedAt: number | null;
}

/** The parts that are not `added` spell the earlier text, and those that are not `removed` the later one. */
export type WordDiff = readonly { readonly kind: 'same' | 'removed' | 'added'; readonly text: string }[];

export interface MemoryMatch {
  readonly entry: MemoryEntryView;
  /** From 50 to 100. Only the same text with the same tags has 100. */
  readonly percent: number;
  /** From the entry's source to the segment's. */
  readonly diff: WordDiff;
  /** The entry's target with the segment's tags, ready to be taken. */
  readonly target: Segment;
}

export interface MemoryImport {
  /** Entries that are new, or that replace one from an earlier import. */
  readonly added: number;
  /** Units that repeat a source, or for which the memory has the same, a newer or a confirmed translation. */
  readonly known: number;
  /** Units that could not be used. */
  readonly skipped: number;
  /** A line about each of the first of those. */
  readonly problems: readonly string[];
}

export type MemoryResult = { readonly kind: 'memory'; readonly memoryId: number } & MemoryImport;

/** This memory was made, renamed or deleted, or its entries, projects or versions changed. */
export interface MemoryEvent {
  readonly type: 'memory';
  readonly memoryId: number;
}
