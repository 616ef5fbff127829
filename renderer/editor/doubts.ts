import type { Suggestion } from '../../electron/workbench/api.ts';

/** What the engine noticed in its own suggestion, in a translator's words. */
export const DOUBTS: Record<Suggestion['doubts'][number], { brief: string; advice: string }> = {
  omission: { brief: 'Something may be left out.', advice: 'Check that all of the source is there.' },
  repetition: { brief: 'Words may be repeated.', advice: 'Check that nothing is said twice.' },
  number: { brief: 'A number differs from the source.', advice: 'Check each figure.' },
  addition: { brief: 'Something may have been added.', advice: 'Check for words that the source lacks.' },
};
