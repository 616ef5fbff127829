import type { Filter } from '../filter.ts';

export const OFFICE_FILTERS: readonly Filter[] = [
  {
    name: 'Word document',
    extensions: ['docx', 'docm', 'dotx', 'dotm'],
    bilingual: false,
    zipped: true,
    maxMegabytes: 500,
    open: async (bytes) => (await import('../docx/open.ts')).openDocx(bytes),
  },
];
