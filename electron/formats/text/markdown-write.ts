import type { Markup, Part, Writer } from './marked-file.ts';
import type { MarkdownGrammar } from './markdown-parser.ts';

/** The HTML for each kind of emphasis, by the parser's name for it. */
export const EMPHASES = new Map([
  ['Emphasis', 'em'],
  ['StrongEmphasis', 'strong'],
  ['Strikethrough', 'del'],
]);

/** The name of a web address that is a link with no markup, and so would take in whatever touches it. */
export const BARE_ADDRESS = 'URL';

const SPECIAL =
  /[`*[\]~]|\\(?![\p{L}\p{N}])|<(?!\s)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=^|\s)#(?=#*\s*$)/gu;

const isEmphasis = (part: Part | undefined, kind?: Markup['kind']): boolean =>
  typeof part === 'object' && EMPHASES.has(part.name ?? '') && part.kind === (kind ?? part.kind);

/** Emphasis cannot be empty, nor have white space or a break just inside it. */
function tightened(parts: readonly Part[]): Part[] {
  const isGap = (part: Part | undefined): boolean =>
    typeof part === 'string' ? !part.trim() : part?.kind === 'break';
  const result: Part[] = [];
  const words = parts.flatMap((part): Part[] => {
    if (typeof part !== 'string') return [part];
    const [start, end] = [part.length - part.trimStart().length, part.trimEnd().length];
    return start < end
      ? [part.slice(0, start), part.slice(start, end), part.slice(end)].filter(Boolean)
      : [part];
  });
  for (const part of words) {
    let at = result.length;
    if (isGap(part)) while (isEmphasis(result[at - 1], 'open')) at--;
    if (isEmphasis(part, 'close')) while (isGap(result[at - 1])) at--;
    if (isEmphasis(part, 'close') && isEmphasis(result[at - 1], 'open')) result.splice(at - 1, 1);
    else result.splice(at, 0, part);
  }
  return result;
}

/** `before` is the end of what has been written. */
function escaped(text: string, before: string, inTable: boolean): string {
  const result = text.replace(SPECIAL, '\\$&');
  if (inTable) return result.replaceAll('|', '\\|');
  if (before !== '') return result;
  return result.replace(/^[#>+=|:-]/, '\\$&').replace(/^(\d+)([.)])(?!\S)/, '$1\\$2');
}

/** Keeps what meets at a joint from reading as other markup. */
function joint(left: string, leftPart: Part | undefined, right: string, rightPart: Part): [string, string] {
  const [isLeftText, isRightText] = [typeof leftPart === 'string', typeof rightPart === 'string'];
  if (isLeftText && left.endsWith('!') && right.startsWith('[')) return [`${left.slice(0, -1)}\\!`, right];
  if (!isLeftText && left.endsWith(']') && isRightText) return [left, right.replace(/^[(:]/, '\\$&')];
  if (!isLeftText && !isRightText && left.endsWith('`') && right.startsWith('`')) return [left, ` ${right}`];
  if (typeof rightPart === 'object' && rightPart.name === BARE_ADDRESS && /[\p{L}\p{N}]$/u.test(left)) {
    return [left, ` ${right}`];
  }
  if (typeof leftPart !== 'object' || leftPart.name !== BARE_ADDRESS || isEmphasis(rightPart))
    return [left, right];
  return [left, right.replace(/^[.,:!?)]*(?=[^\s.,:!?)<])/, '$& ')];
}

/** The Markdown, and where each emphasis starts and ends in it. */
function compose(
  parts: readonly Part[],
  delimiter: (part: Markup) => string,
  inTable: boolean,
): [string, string[]] {
  const written: string[] = [];
  /** The last that was written on this line, if anything. */
  let line = '';
  parts.forEach((part, index) => {
    let text: string;
    if (typeof part === 'string') text = escaped(line ? part : part.trimStart(), line, inTable);
    else if (part.kind === 'break') {
      // Markdown's own line break needs words on both sides.
      const next = parts[index + 1];
      const fits =
        line !== '' &&
        (typeof next === 'string'
          ? /\S/.test(next)
          : isEmphasis(next, 'open') || next?.markup.startsWith('['));
      text = (fits && part.markup) || '<br>';
    } else text = isEmphasis(part) ? delimiter(part) : part.markup;
    if (index > 0) [written[index - 1], text] = joint(written[index - 1], parts[index - 1], text, part);
    written.push(text);
    line = typeof part === 'object' && part.kind === 'break' && /[\r\n]/.test(text) ? '' : text || line;
  });
  const marks: string[] = [];
  let position = 0;
  parts.forEach((part, index) => {
    if (typeof part === 'object' && isEmphasis(part))
      marks.push(`${part.name} ${position} ${(position += written[index].length)}`);
    else position += written[index].length;
  });
  return [written.join(''), marks];
}

function emphasesIn(markdown: string, { parser }: MarkdownGrammar): Set<string> {
  const marks = new Set<string>();
  parser.parse(markdown.replace(/[\r\n]/g, ' ')).iterate({
    enter({ name, node }) {
      if (!EMPHASES.has(name)) return;
      for (const mark of [node.firstChild, node.lastChild]) marks.add(`${name} ${mark?.from} ${mark?.to}`);
    },
  });
  return marks;
}

const DELIMITERS: ((part: Markup) => string)[] = [
  ({ markup }) => markup,
  ({ markup }) => markup.replaceAll('_', '*'),
];

const asHtml = ({ kind, name = '' }: Markup): string =>
  `<${kind === 'close' ? '/' : ''}${EMPHASES.get(name)}>`;

/**
 * Writes a paragraph, heading or cell. Whether `*` and `_` count depends on what is beside them, so the result is
 * read again, and emphasis that Markdown cannot say there is written as HTML.
 */
export function markdownWriter(grammar: MarkdownGrammar, inTable: boolean, startsWithHtml: boolean): Writer {
  return (given) => {
    const parts = tightened(given);
    const attempts = DELIMITERS.values().map((delimiter) => compose(parts, delimiter, inTable));
    const [markdown] =
      attempts.find(
        ([text, marks]) => marks.length === 0 || emphasesIn(text, grammar).isSupersetOf(new Set(marks)),
      ) ?? compose(parts, asHtml, inTable);
    // At the start of a line, a comment or a block's tag would turn the whole paragraph into HTML.
    const startsBlock =
      !startsWithHtml &&
      /^<(?:[!?]|\/?(?!(?:a|b|i|u|br|em|strong|del|img|span|code|kbd|su[bp])\b)\w+[\s/>])/i.test(markdown);
    return startsBlock ? `&#32;${markdown}` : markdown;
  };
}
