import type { SentencePair } from '../aligner.ts';

/** A translation memory, as plain texts. Where a source was approved twice, only its last translation counts. */
export interface ExampleSource {
  /** The pairs whose sources are most like `source`, the best first. Half alike is enough. */
  closest(source: string, count: number): SentencePair[];
  /** The latest pairs whose source has `word`, whatever its letter case, the last approved first. */
  latestWith(word: string, count: number): SentencePair[];
}

/** The approved pairs that are to guide the translation of `source`. */
export function chooseExamples(source: string, memory: ExampleSource): SentencePair[] {
  return memory.closest(source, 2);
}
