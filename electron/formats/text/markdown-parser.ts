import { Autolink, parser, Strikethrough, Table, TaskList, type Line, type MarkdownConfig } from '@lezer/markdown';

export interface MarkdownGrammar {
  readonly parser: typeof parser;
  /** Whether the file says where `[label]` leads. If not, the brackets are text. */
  isDefined(label: string): boolean;
}

/** The parser's time for one paragraph grows with the square of its links and emphases. */
const MAX_PARAGRAPH = 50_000;
const MAX_DEPTH = 100;
const DEFINITION = /^[ \t>]*(?:[-*+] +)?\[((?:[^\\[\]]|\\.){1,999})\]:/gm;
const BRACKETED = /\[([^[\]\\`<]{0,999})\](?:(\()|\[([^[\]]{1,999})\])?/y;
const FOOTNOTE = /^\[\^[^\]\s]+\]:[ \t]*/;

const normalised = (label: string): string => label.trim().replace(/[\s>]+/g, ' ').toLowerCase();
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
        if (context.depth > MAX_DEPTH) throw new Error(`It is nested over ${MAX_DEPTH} deep, which is the limit.`);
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
  return {
    defineNodes: ['Brackets', 'FootnoteMark'],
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
          if (text[at] !== '[') return -1;
          BRACKETED.lastIndex = at;
          const [, inner, parenthesis, label] = BRACKETED.exec(text) ?? [];
          if (inner === undefined || parenthesis) return -1;
          const end = position + inner.length + 2;
          if (/^\^\S+$/.test(inner)) return context.addElement(context.elt('FootnoteMark', position, end));
          if (isDefined(label ?? inner)) return -1;
          return context.addElement(context.elt('Brackets', position, end, context.parser.parseInline(inner, position + 1)));
        },
      },
    ],
  };
}

/** CommonMark with GitHub's tables, tasks, strikethrough, bare addresses and footnotes, for one file's links. */
export function markdownGrammar(text: string): MarkdownGrammar {
  const labels = new Set(Array.from(text.matchAll(DEFINITION), ([, label]) => normalised(label)));
  const isDefined = (label: string): boolean => labels.has(normalised(label));
  const extensions = [Table, TaskList, Strikethrough, Autolink, FOOTNOTES, exactInlines(isDefined)];
  return { parser: parser.configure(extensions), isDefined };
}
