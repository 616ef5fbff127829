import type { Segment } from '../segment.ts';

/** Both sides have text, and no white space at their ends. A tag that both have has the same number in both. */
export interface MemoryUnit {
  /** Its tags are well nested, and numbered from 1 in reading order. */
  readonly source: Segment;
  readonly target: Segment;
  /** Who last changed it, or else who made it. */
  readonly author?: string;
  /** In milliseconds since 1970. */
  readonly created?: number;
  readonly changed?: number;
}

/** A unit that was left out. */
export interface MemoryProblem {
  /** Counted from 1. */
  readonly line: number;
  /** A sentence that names the cause. */
  readonly problem: string;
}

/** Past this, a unit is no sentence or paragraph, and reading on would take memory without bound. */
export const MAX_UNIT_CHARACTERS = 1_000_000;
export const TOO_LONG = 'It is longer than a million characters, which is the limit.';

/** BCP 47 codes. */
export interface MemoryLanguages {
  readonly from: string;
  readonly to: string;
}

export type MemoryItem = MemoryUnit | MemoryProblem;
