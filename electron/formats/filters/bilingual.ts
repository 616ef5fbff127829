import type { Filter } from '../filter.ts';

export const BILINGUAL_FILTERS: readonly Filter[] = [
  {
    name: 'XLIFF 1.2',
    extensions: ['xlf', 'xliff'],
    bilingual: true,
    zipped: false,
    maxMegabytes: 100,
    open: async (bytes) => (await import('../xliff/open.ts')).openXliff(bytes),
  },
];
