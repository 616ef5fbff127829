import type { Origin } from '../../electron/workbench/api.ts';

export const ORIGINS: Record<Origin, string> = {
  typed: 'typed',
  machine: 'from the model',
  memory: 'from the memory',
  imported: 'from the file',
};
