import type { Filter } from '../filter.ts';

const PACKAGE = { bilingual: false, zipped: true, maxMegabytes: 500 };

export const OFFICE_FILTERS: readonly Filter[] = [
  {
    ...PACKAGE,
    name: 'Word document',
    extensions: ['docx', 'docm', 'dotx', 'dotm'],
    open: async (bytes) => (await import('../docx/open.ts')).openDocx(bytes),
  },
  {
    ...PACKAGE,
    name: 'PowerPoint presentation',
    extensions: ['pptx', 'pptm', 'potx', 'potm', 'ppsx', 'ppsm'],
    open: async (bytes) => (await import('../pptx/open.ts')).openPptx(bytes),
  },
  {
    ...PACKAGE,
    name: 'Excel workbook',
    extensions: ['xlsx', 'xlsm', 'xltx', 'xltm'],
    open: async (bytes) => (await import('../xlsx/open.ts')).openXlsx(bytes),
  },
  {
    ...PACKAGE,
    name: 'OpenDocument text',
    extensions: ['odt', 'ott'],
    open: async (bytes) => (await import('../odt/open.ts')).openOdt(bytes),
  },
];
