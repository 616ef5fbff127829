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
const IN_BRACKETS = String.raw`[^[\]\\\x60<]|\\.`;
const BRACKETED = new RegExp(
  String.raw`\[((?:${IN_BRACKETS}|\[(?:${IN_BRACKETS}){0,999}\]){0,999})\](?:(\()|\[((?:[^[\]\\]|\\.){1,999})\])?`,
  'y',
);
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

/** Mends where the parser, which is made for editors, differs from CommonMark: it takes any brackets for a link. */
function exactInlines(isDefined: MarkdownGrammar['isDefined']): MarkdownConfig {
  /** For each paragraph, the places of the closing brackets that are text. */
  const plainEnds = new WeakMap<object, Set<number>>();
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
          if (text[at] === ']' && plainEnds.get(context)?.has(position)) return position + 1;
          if (text[at] !== '[') return -1;
          BRACKETED.lastIndex = at;
          const [, inner, parenthesis, label] = BRACKETED.exec(text) ?? [];
          if (inner === undefined || parenthesis) return -1;
          const end = position + inner.length + 2;
          if (/^\^\S+$/.test(inner)) return context.addElement(context.elt('FootnoteMark', position, end));
          if (isDefined(label ?? inner)) return -1;
          plainEnds.set(context, (plainEnds.get(context) ?? new Set<number>()).add(end - 1));
          return position + 1;
        },
      },
    ],
  };
}

/** CommonMark with GitHub's tables, tasks, strikethrough, bare addresses and footnotes. */
export function parseMarkdown(text: string): { tree: Tree; grammar: MarkdownGrammar } {
  let labels = new Set(Array.from(text.matchAll(DEFINITION), ([, label]) => normalised(label)));
  const isDefined = (label: string): boolean => labels.has(normalised(label));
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
