import type { Filter } from '../filter.ts';

const TEXT = { bilingual: false, zipped: false, maxMegabytes: 20 };

export const TEXT_FILTERS: readonly Filter[] = [
  {
    ...TEXT,
    name: 'Plain text',
    extensions: ['txt', 'text'],
    open: async (bytes) => (await import('../text/plain.ts')).openText(bytes),
  },
  {
    ...TEXT,
    name: 'HTML',
    extensions: ['html', 'htm', 'xhtml'],
    open: async (bytes) => (await import('../text/html.ts')).openHtml(bytes),
  },
  {
    ...TEXT,
    name: 'Markdown',
    extensions: ['md', 'markdown'],
    open: async (bytes) => (await import('../text/markdown.ts')).openMarkdown(bytes),
  },
  {
    ...TEXT,
    name: 'SubRip subtitles',
    extensions: ['srt'],
    open: async (bytes) => (await import('../text/subtitles.ts')).openSrt(bytes),
  },
  {
    ...TEXT,
    name: 'WebVTT subtitles',
    extensions: ['vtt'],
    open: async (bytes) => (await import('../text/subtitles.ts')).openVtt(bytes),
  },
  {
    ...TEXT,
    name: 'JSON strings',
    extensions: ['json', 'arb'],
    open: async (bytes) => (await import('../text/json.ts')).openJson(bytes),
  },
];
