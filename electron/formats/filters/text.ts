import type { Filter } from '../filter.ts';

export const TEXT_FILTERS: readonly Filter[] = [
  {
    name: 'Plain text',
    extensions: ['txt', 'text'],
    bilingual: false,
    zipped: false,
    maxMegabytes: 20,
    open: async (bytes) => (await import('../text.ts')).openText(bytes),
  },
];
