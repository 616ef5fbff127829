import { expect, test } from 'vitest';
import { pageExcerpt, wordExcerpt } from '../../../../electron/workbench/projects/preview/excerpt.ts';
import { docx, paragraph, partOf } from '../../../support/docx.ts';

const MIDDLE = { before: true, after: true };

test('a page keeps the rows around the marks, and gives up its styles', () => {
  const page =
    '<style>p{top:0}</style><p>a<table><tr><td>b<tr><td>&lt;<td>tulkamark0s0z<tr><td>c</table><p>d';
  expect(pageExcerpt('html', page, MIDDLE)).toEqual({
    kind: 'html',
    html: '<table><tr><td>&lt;</td><td>tulkamark0s0z</td></tr></table>',
    css: 'p{top:0}',
  });
});

test('a Word document loses paragraphs only where it goes on', () => {
  const file = docx(['one', 'tulkamark1s0z &amp;', 'three'].map((text) => paragraph(text)).join(''));
  const text = (ends) =>
    partOf(wordExcerpt(file, ends).bytes)
      .replace(/<[^>]*>/g, '')
      .trim();
  expect(partOf(wordExcerpt(file, MIDDLE).bytes)).toMatch(/^\s*<w:document /);
  expect(text(MIDDLE)).toBe('tulkamark1s0z &amp;');
  expect(text({ before: false, after: true })).toBe('onetulkamark1s0z &amp;');
});
