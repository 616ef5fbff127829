import type { Filter } from '../filter.ts';

const XLIFF = {
  bilingual: true,
  zipped: false,
  maxMegabytes: 100,
  open: async (bytes, options) => (await import('../xliff/open.ts')).openXliff(bytes, options),
} satisfies Partial<Filter>;

const PACKAGE = { bilingual: true, zipped: true, maxMegabytes: 500 };

export const BILINGUAL_FILTERS: readonly Filter[] = [
  { ...XLIFF, name: 'XLIFF', extensions: ['xlf', 'xliff'] },
  { ...XLIFF, name: 'Trados SDLXLIFF', extensions: ['sdlxliff'] },
  { ...XLIFF, name: 'memoQ XLIFF', extensions: ['mqxliff'] },
  {
    ...PACKAGE,
    name: 'Trados package',
    extensions: ['sdlppx', 'sdlrpx'],
    returnsAs: 'sdlrpx',
    open: async (bytes, options) => (await import('../xliff/packages.ts')).openTradosPackage(bytes, options),
  },
  {
    ...PACKAGE,
    name: 'memoQ package',
    extensions: ['mqxlz'],
    open: async (bytes) => (await import('../xliff/packages.ts')).openMemoqPackage(bytes),
  },
  {
    name: 'gettext catalogue',
    extensions: ['po', 'pot'],
    returnsAs: 'po',
    bilingual: true,
    zipped: false,
    maxMegabytes: 50,
    open: async (bytes, options) => (await import('../po/open.ts')).openPo(bytes, options),
  },
];
