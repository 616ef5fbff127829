import type { SyntaxNode, Tree } from '@lezer/common';
import type { OpenedFile } from '../filter.ts';
import type { Extent } from '../xml/document.ts';
import { readText } from './encoding.ts';
import { addFrontMatter } from './front-matter.ts';
import { HtmlContent } from './html-content.ts';
import { parseHtml } from './html-tree.ts';
import { addInline, addTitle, childrenOf, type MarkdownContext } from './markdown-inline.ts';
import { parseMarkdown } from './markdown-parser.ts';
import { MarkedFile } from './marked-file.ts';

const CODE = new Set(['code', 'pre']);
const WORDS = /^(?:Paragraph|Task|TableCell|ATXHeading\d|SetextHeading\d)$/;
/** Lines at a paragraph's edges that are markup to GitHub and to site generators: `[!NOTE]`, `:::tip`, `[TOC]`. */
const FIRST_LINE = /^(?:\[![A-Z]+\]|\[TOC\]|:::.*|!!! .*)[ \t]*(?:\n\s*|$)/;
const LAST_LINE = /\n[ \t]{0,40}(?::::+|\{:[^{}\n]*\})[ \t]*$/;
const FORMULA = /^\$\$.*\$\$\s*$/s;

function withoutQuoteMarks(text: string, tree: Tree): string {
  const parts: string[] = [];
  let position = 0;
  tree.iterate({
    enter({ name, from, to }) {
      if (name !== 'QuoteMark' || from < position) return;
      parts.push(text.slice(position, from));
      position = to;
    },
  });
  return [...parts, text.slice(position)].join(' ');
}

/** Without the marks of a heading or a task. */
function wordsOf(block: SyntaxNode, text: string): Extent {
  let { from: start, to: end } = block;
  for (const { name, from, to } of childrenOf(block)) {
    if (name !== 'HeaderMark' && name !== 'TaskMarker') continue;
    if (from === block.from) start = to;
    else end = from;
  }
  const all = text.slice(start, end);
  if (FORMULA.test(all)) return { start, end: start };
  start += FIRST_LINE.exec(all)?.[0].length ?? 0;
  end -= LAST_LINE.exec(all)?.[0].length ?? 0;
  while (start < end && /[ \t\n]/.test(text[start])) start++;
  while (start < end && /[ \t\n]/.test(text[end - 1])) end--;
  return { start, end: Math.max(start, end) };
}

export function openMarkdown(bytes: Uint8Array): OpenedFile {
  const file = new MarkedFile(readText(bytes));
  const bodyStart = addFrontMatter(file);
  const body = '\n'.repeat(bodyStart) + file.text.slice(bodyStart);
  const { tree, grammar } = parseMarkdown(body);
  const text = withoutQuoteMarks(body, tree);
  const html = new HtmlContent(file, { holds: () => true, code: CODE, text });
  const context: MarkdownContext = { file, text, grammar, html };
  tree.iterate({
    enter({ name, from, to, node }) {
      if (WORDS.test(name)) addInline(context, node, wordsOf(node, text), name === 'TableCell');
      else if (name === 'HTMLBlock' || name === 'CommentBlock')
        html.add(parseHtml(text.slice(from, to), from));
      else if (name === 'LinkReference') addTitle(context, node, false);
      else return true;
      return false;
    },
  });
  return file.open();
}
