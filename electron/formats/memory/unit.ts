import { segmentOf, type Segment } from '../segment.ts';
import type { TmxNode } from './tmx-tree.ts';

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
  /** Who made it, if that is not `author`. */
  readonly creator?: string;
  /** Neither list is ever empty. A property's name may repeat. */
  readonly notes?: readonly string[];
  readonly properties?: readonly Property[];
  /** The plain text of the sources that stood before and after it in its document. */
  readonly previous?: string;
  readonly next?: string;
  /** What only another TMX file has a place for: the unit's id, and each `seg` with the markup in its tags. */
  readonly tuid?: string;
  readonly segs?: readonly TmxNode[];
}

export type Property = readonly [name: string, value: string];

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

/** A file of any memory format, once it has been recognised. */
export interface MemorySource {
  /** The codes that it uses, with that of its source language first. A side that it does not name is empty. */
  languages(): Promise<string[]>;
  items(languages: MemoryLanguages): AsyncIterable<MemoryItem>;
}

export function trimmed(segment: Segment): Segment {
  return segmentOf(
    segment.map((run, index) => {
      if (typeof run !== 'string') return run;
      const text = index === 0 ? run.trimStart() : run;
      return index === segment.length - 1 ? text.trimEnd() : text;
    }),
  );
}

export function hasText(segment: Segment): boolean {
  return segment.some((run) => typeof run === 'string' && /\S/.test(run));
}

/** Any two well-nested segments as the sides of a unit. Undefined if either has no text. */
export function unitOf(source: Segment, target: Segment): MemoryUnit | undefined {
  if (!hasText(source) || !hasText(target)) return undefined;
  const numbers = new Map<number, number>();
  const numbered = (segment: Segment): Segment =>
    trimmed(segment).map((run) => {
      if (typeof run === 'string') return run;
      if (!numbers.has(run.id)) numbers.set(run.id, numbers.size + 1);
      return { kind: run.kind, id: numbers.get(run.id) as number };
    });
  return { source: numbered(source), target: numbered(target) };
}
