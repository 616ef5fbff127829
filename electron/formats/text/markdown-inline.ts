import type { SyntaxNode } from '@lezer/common';
import { decodeHTMLStrict } from 'entities/decode';
import { TEMPLATE_CODE } from '../placeholders.ts';
import type { Extent } from '../xml/document.ts';
import type { HtmlContent } from './html-content.ts';
import { translateFlag } from './html-elements.ts';
import { parseHtml, type HtmlElement } from './html-tree.ts';
import type { MarkdownGrammar } from './markdown-parser.ts';
import { BARE_ADDRESS, EMPHASES, markdownWriter } from './markdown-write.ts';
import { writerOf, type MarkedFile } from './marked-file.ts';
import { addText, collapseSpaces, LINK, tagOrObject, type Piece, type Syntax } from './pieces.ts';

export interface MarkdownContext {
  readonly file: MarkedFile;
  /** The file's text, with spaces for the `>` of quotations. */
  readonly text: string;
  readonly grammar: MarkdownGrammar;
  readonly html: HtmlContent;
}

/** Templates, a heading's `{#anchor}` and GitHub's `:emoji:`. */
const TEXT: Syntax = {
  markup: new RegExp(
    String.raw`${TEMPLATE_CODE}|(?<anchor> ?\{#[\w-]+\}$)|(?<![\w:]):[a-z][a-z_]{2,40}:(?![\w:])`,
    'g',
  ),
  piece: (match) => (match.groups?.anchor ? { kind: 'hidden' } : tagOrObject(match)),
  decode: (raw) => raw,
};
const TITLE: Syntax = {
  ...TEXT,
  decode: (raw) =>
    raw.replace(/\\([!-/:-@[-`{-~])|&#?\w+;/g, (all, escaped?: string) => escaped ?? decodeHTMLStrict(all)),
};
const VOID = new Set(['img', 'input', 'br']);

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Says whether a link, picture or definition has a title to translate. */
export function addTitle({ file, text }: MarkdownContext, link: SyntaxNode, inTable: boolean): boolean {
  const title = link.getChild('LinkTitle');
  if (!title) return false;
  const special = `\\${text[title.from]}${text[title.to - 1]}${inTable ? '|' : ''}`;
  const escape = (words: string): string =>
    words.replace(/[\\"'()|]|&(?=#?\w+;)/g, (found) =>
      found === '&' || special.includes(found) ? `\\${found}` : found,
    );
  const pieces = collapseSpaces(addText([], text, { start: title.from + 1, end: title.to - 1 }, TITLE));
  return file.add(pieces, writerOf(escape, ' '), { note: 'The title of a link or picture' });
}

/** Adds the words in `extent`, which lies in `parent`, as a unit, and those of its pictures and titles as others. */
export function addInline(
  context: MarkdownContext,
  parent: SyntaxNode,
  extent: Extent,
  inTable: boolean,
  last?: Piece,
): void {
  const { file, text, grammar, html } = context;
  const pieces: Piece[] = [];
  const code: string[] = [];
  const add = (kind: Piece['kind'], start: number, end: number, more?: Partial<Piece>): void => {
    pieces.push({ kind, start, end, ...more });
  };

  /** Adds the nodes' pieces, and the text between them. */
  function addAll(within: SyntaxNode, start: number, end: number): void {
    const nodes = childrenOf(within).filter(
      ({ name, from, to }) => from >= start && to <= end && name !== 'QuoteMark',
    );
    const endTags = Map.groupBy(nodes.filter(({ name }) => name === 'HTMLTag').reverse(), ({ from, to }) =>
      text.slice(from, to).toLowerCase(),
    );
    let position = start;
    for (const node of nodes) {
      if (node.from < position) continue;
      addText(pieces, text, { start: position, end: node.from }, TEXT);
      position = node.to;
      if (node.name === 'HTMLTag') position = addHtmlTag(node, endTags);
      else addNode(node);
    }
    addText(pieces, text, { start: position, end }, TEXT);
  }

  /** Gives the end of what it took, which for code is the end of the element. */
  function addHtmlTag({ from, to }: SyntaxNode, endTags: Map<string, SyntaxNode[]>): number {
    const markup = text.slice(from, to);
    const name = /[\w-]+/.exec(markup)?.[0].toLowerCase() ?? '';
    if (/^<[/!]/.test(markup)) {
      add(markup[1] === '/' ? 'close' : 'hidden', from, to, { name });
      return to;
    }
    const element = parseHtml(markup, from).children[0] as HtmlElement;
    const isKept = html.isCode(element) || translateFlag(element) === false;
    const ends = (isKept && endTags.get(`</${name}>`)) || [];
    while (ends.length > 0 && ends[ends.length - 1].from < to) ends.pop();
    const end = ends.pop()?.to ?? to;
    const once = (!isKept && html.addAttributes(element)) || 'id' in element.attributes;
    if (/^<br ?\/?>$/i.test(markup)) add('break', from, to);
    else add(end > to || VOID.has(name) ? 'object' : 'open', from, end, { name, once });
    return end;
  }

  function addLink(node: SyntaxNode): void {
    const [open, close] = node.getChildren('LinkMark');
    const words = { start: open.to, end: close.from };
    const reference = node.getChild('LinkLabel');
    const isShortcut = close.to === node.to || (reference !== null && reference.to - reference.from === 2);
    const name = isShortcut
      ? text.slice(words.start, words.end)
      : reference && text.slice(reference.from + 1, reference.to - 1);
    if (name !== null && !grammar.isDefined(name)) {
      add('text', open.from, open.to, { text: text.slice(open.from, open.to) });
      addAll(node, words.start, words.end);
      addText(pieces, text, { start: close.from, end: node.to }, TEXT);
      return;
    }
    // The words of a shortcut are also its label, which a translation must spell out.
    const end = {
      start: close.from,
      end: node.to,
      markup: isShortcut ? `][${name?.replace(/\s+/g, ' ')}]` : undefined,
    };
    const once = addTitle(context, node, inTable);
    if (node.name === 'Image') {
      add('object', node.from, node.to);
      return addInline(context, node, words, inTable, isShortcut ? { kind: 'hidden', ...end } : undefined);
    }
    add('open', open.from, open.to, { name: LINK, once });
    addAll(node, words.start, words.end);
    pieces.push({ kind: 'close', name: LINK, ...end });
  }

  function addNode(node: SyntaxNode): void {
    const { name, from, to, firstChild, lastChild } = node;
    if (name === 'Escape') add('text', from, to, { text: text[to - 1] });
    else if (name === 'Entity') add('text', from, to, { text: decodeHTMLStrict(text.slice(from, to)) });
    else if (name === 'HardBreak') add('break', from, to);
    else if (name === 'Link' || name === 'Image') addLink(node);
    else if (name === 'Comment' || name === 'ProcessingInstruction') add('hidden', from, to);
    else if (EMPHASES.has(name) && firstChild && lastChild) {
      add('open', from, firstChild.to, { name });
      addAll(node, firstChild.to, lastChild.from);
      add('close', lastChild.from, to, { name });
    } else {
      if (name === 'InlineCode') code.push(text.slice(from, to));
      add('object', from, to, { name: name === BARE_ADDRESS ? name : undefined });
    }
  }

  addAll(parent, extent.start, extent.end);
  if (last) pieces.push(last);
  const write = markdownWriter(grammar, inTable, text[extent.start] === '<');
  file.add(collapseSpaces(pieces), write, { note: code.length > 0 ? `Code: ${code.join(', ')}` : undefined });
}
