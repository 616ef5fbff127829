import type { Tree } from '@lezer/common';
import {
  Autolink,
  parser,
  Strikethrough,
  Table,
  TaskList,
  type Line,
  type MarkdownConfig,
} from '@lezer/markdown';

export interface MarkdownGrammar {
  readonly parser: typeof parser;
  /** Whether the file says where `[label]` leads. If not, the brackets are text. */
  isDefined(label: string): boolean;
}

/** The parser's time for one paragraph grows with the square of its links and emphases. */
const MAX_PARAGRAPH = 50_000;
const MAX_DEPTH = 100;
const DEFINITION = /^[ \t>]*(?:[-*+] +)?\[((?:[^\\[\]]|\\.){1,999})\]:/gm;
/** A bracket, or an escape, code or tag, whose brackets do not count. */
const BRACKET = /\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|<[^\s<>][^<>]*>|[[\]]/gs;
const AFTER_BRACKETS = /(\()|\[((?:[^[\]\\]|\\.){1,999})\]/y;
/** The parser takes a table's rule for text if spaces follow its last bar. */
const SPACES_AFTER_RULE = /^([ \t>|:-]*)\|([ \t]+)$/gm;
const FOOTNOTE = /^\[\^[^\]\s]+\]:[ \t]*/;

const normalised = (label: string): string =>
  label
    .trim()
    .replace(/[\s>]+/g, ' ')
    .toLowerCase()
    .toUpperCase();
const footnoteAt = (line: Line): string | undefined => FOOTNOTE.exec(line.text.slice(line.pos))?.[0];

const FOOTNOTES: MarkdownConfig = {
  defineNodes: [
    {
      name: 'Footnote',
      block: true,
      composite(_, line) {
        if (line.indent < line.baseIndent + 4 && line.next > -1) return false;
        line.moveBaseColumn(line.baseIndent + 4);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: 'Footnote',
      before: 'LinkReference',
      parse(context, line) {
        if (context.depth > MAX_DEPTH)
          throw new Error(`It is nested over ${MAX_DEPTH} deep, which is the limit.`);
        const label = footnoteAt(line);
        if (!label) return false;
        context.startComposite('Footnote', line.pos);
        line.moveBase(line.pos + label.length);
        return null;
      },
      endLeaf: (_, line) => footnoteAt(line) !== undefined,
    },
  ],
};

/** For the place of each `[` that is closed, the place of its `]`. */
function bracketsIn(paragraph: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: found, index } of paragraph.matchAll(BRACKET)) {
    if (found === '[') open.push(index);
    else if (found === ']' && open.length > 0) ends.set(open.pop() as number, index);
  }
  return ends;
}

/** Mends where the parser, which is made for editors, differs from CommonMark: it takes any brackets for a link. */
function exactInlines(isDefined: MarkdownGrammar['isDefined']): MarkdownConfig {
  /** For each paragraph, its brackets, and the places of the closing ones that are text. */
  const paragraphs = new WeakMap<object, { ends: Map<number, number>; plainEnds: Set<number> }>();
  return {
    defineNodes: ['FootnoteMark'],
    parseInline: [
      {
        name: 'Exact',
        before: 'Escape',
        parse(context, _, position) {
          const { text, offset } = context;
          if (text.length > MAX_PARAGRAPH) {
            throw new Error(`It has a paragraph of over ${MAX_PARAGRAPH} characters, which is the limit.`);
          }
          const at = position - offset;
          if (text[at] === '<' && /\s/.test(text.charAt(at + 1))) return position + 1;
          if (text[at] === ']' && paragraphs.get(context)?.plainEnds.has(at)) return position + 1;
          if (text[at] !== '[') return -1;
          const brackets = paragraphs.get(context) ?? {
            ends: bracketsIn(text),
            plainEnds: new Set<number>(),
          };
          paragraphs.set(context, brackets);
          const close = brackets.ends.get(at);
          if (close === undefined) return -1;
          AFTER_BRACKETS.lastIndex = close + 1;
          const [, parenthesis, label] = AFTER_BRACKETS.exec(text) ?? [];
          if (parenthesis) return -1;
          const inner = text.slice(at + 1, close);
          const end = position + inner.length + 2;
          if (/^\^\S{1,999}$/.test(inner))
            return context.addElement(context.elt('FootnoteMark', position, end));
          if (isDefined(label ?? inner)) return -1;
          brackets.plainEnds.add(close);
          return position + 1;
        },
      },
    ],
  };
}

/** CommonMark with GitHub's tables, tasks, strikethrough, bare addresses and footnotes. */
export function parseMarkdown(markdown: string): { tree: Tree; grammar: MarkdownGrammar } {
  const text = markdown.replace(SPACES_AFTER_RULE, '$1$2|');
  let labels = new Set(Array.from(text.matchAll(DEFINITION), ([, label]) => normalised(label)));
  const isDefined = (label: string): boolean => label.length < 1000 && labels.has(normalised(label));
  const extensions = [Table, TaskList, Strikethrough, Autolink, FOOTNOTES, exactInlines(isDefined)];
  const grammar = { parser: parser.configure(extensions), isDefined };
  const tree = grammar.parser.parse(text);
  // What looked like a definition may have been in a block of code.
  const guessed = labels;
  labels = new Set();
  tree.iterate({
    enter({ name, node }) {
      const label = name === 'LinkReference' && node.getChild('LinkLabel');
      if (label) labels.add(normalised(text.slice(label.from + 1, label.to - 1)));
      return name !== 'Paragraph';
    },
  });
  return {
    tree: labels.symmetricDifference(guessed).size === 0 ? tree : grammar.parser.parse(text),
    grammar,
  };
}
