import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { OpenedFile } from '../filter.ts';
import { PLACEHOLDER } from '../placeholders.ts';
import { readText } from './encoding.ts';
import { MarkedFile, writerOf } from './marked-file.ts';
import { addText, tagOrObject, type Piece, type Syntax } from './pieces.ts';

const MAX_DEPTH = 200;
/** Where Chrome extensions and FormatJS keep a text, beside a description for the translator. */
const MESSAGE_KEYS = ['message', 'defaultMessage'];
const BESIDE_A_MESSAGE = new Set([...MESSAGE_KEYS, 'description', 'placeholders', 'id']);
/** Addresses, paths and colours. */
const NOT_TEXT = /^(?:[a-z]+:\/\/\S+|(?:mailto|data):\S+|\.{0,2}\/[\w./@?=-]+|#[\da-f]{3,8})$/i;

const TAG = String.raw`<(?<slash>\\?/)?(?<name>[a-zA-Z\d][\w-]*)(?:\s[^<>]*|\\?/)?>`;
const FORMATTED = String.raw`\{\s*\w+\s*,\s*(?:number|date|time)[^{}]*\}|\$t\([^()]*\)|\$[A-Za-z_]+\$`;
const CHOICE = String.raw`\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,(?:\s*offset:\d+)?`;
const BRANCH = String.raw`\s*=?[\w-]+\s*\{`;

const SIMPLE: Syntax = {
  markup: new RegExp(`${TAG}|${FORMATTED}|${PLACEHOLDER}`, 'g'),
  piece: (match) => (/\/>$|^<br/i.test(match[0]) ? { kind: 'object' } : tagOrObject(match)),
  decode: (raw) => JSON.parse(`"${raw}"`) as string,
};

/** An ICU message, whose syntax is hidden markup between the texts of its branches. */
const CHOICES: Syntax = {
  ...SIMPLE,
  markup: new RegExp(
    String.raw`(?<syntax>${CHOICE}${BRANCH}|\}${BRANCH}|\}\s*\})|#|${TAG}|${FORMATTED}|\{\s*\w+\s*\}`,
    'g',
  ),
  piece: (match) => (match.groups?.syntax ? { kind: 'hidden' } : SIMPLE.piece(match)),
};

function parse(text: string): Node {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (cause) {
    throw new Error(`It is nested over ${MAX_DEPTH} deep, which is the limit.`, { cause });
  }
  if (root && errors.length === 0) return root;
  const [{ offset, error }] = errors;
  const reason = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Error(
    `Its JSON is damaged or cut short at line ${text.slice(0, offset).split('\n').length} (${reason}).`,
  );
}

/** A tag without its other half is seen, unlike in HTML: `Usage: copy <file>`. */
function piecesOf(text: string, { offset, length, value }: Node): Piece[] {
  const syntax = new RegExp(CHOICE).test(value as string) ? CHOICES : SIMPLE;
  const pieces = addText([], text, { start: offset + 1, end: offset + length - 1 }, syntax);
  const closed = new Set(pieces.flatMap(({ kind, name }) => (kind === 'close' ? name : [])));
  return pieces.map((piece) => {
    if (piece.kind !== 'open' || closed.has(piece.name)) return piece;
    return { ...piece, kind: 'text', text: syntax.decode(text.slice(piece.start, piece.end)) };
  });
}

/** Each string value is one segment, with its key as its note. Keys that start with `@` or `$` hold metadata. */
export function openJson(bytes: Uint8Array): OpenedFile {
  const decoded = readText(bytes);
  const file = new MarkedFile(decoded);
  const escapesAll =
    !decoded.encoding.startsWith('utf') || (/\\u(?!00[0-7])/.test(file.text) && !/[^\t-~]/.test(file.text));
  const write = writerOf((text) => {
    const escaped = JSON.stringify(text).slice(1, -1);
    return escapesAll
      ? escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      : escaped;
  }, '\\n');

  const visit = (node: Node, path: readonly string[], description?: unknown): void => {
    if (path.length > MAX_DEPTH) throw new Error(`It is nested over ${MAX_DEPTH} deep, which is the limit.`);
    if (node.type === 'string' && !NOT_TEXT.test(node.value as string)) {
      const note = [path.join('.'), description].filter((line) => typeof line === 'string').join('\n');
      file.add(piecesOf(file.text, node), write, { note, segmented: true });
    }
    if (node.type === 'array')
      node.children?.forEach((child, index) => visit(child, [...path, String(index)]));
    if (node.type !== 'object') return;
    const members = membersOf(node);
    const byKey = new Map(members);
    const message = MESSAGE_KEYS.map((key) => byKey.get(key)).find((value) => value?.type === 'string');
    if (message && path.length === 1 && isCatalogue)
      return visit(message, path, byKey.get('description')?.value);
    for (const [key, value] of members) {
      const about = new Map(membersOf(byKey.get(`@${key}`))).get('description');
      if (!/^[@$]/.test(key)) visit(value, [...path, key], about?.value);
    }
  };
  const root = parse(file.text);
  const isCatalogue =
    membersOf(root).every(([, entry]) => {
      const keys = membersOf(entry).map(([key]) => key);
      return keys.some((key) => MESSAGE_KEYS.includes(key)) && keys.every((key) => BESIDE_A_MESSAGE.has(key));
    }) && root.type === 'object';
  visit(root, []);
  return file.open();
}

function membersOf(node: Node | undefined): [string, Node][] {
  if (node?.type !== 'object') return [];
  return (node.children ?? []).map(({ children = [] }) => [children[0].value as string, children[1]]);
}
