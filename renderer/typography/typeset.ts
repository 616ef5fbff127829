import type { Api } from '../../electron/workbench/api.ts';

export type Punctuation = Awaited<ReturnType<Api['getPunctuation']>>;

/** Stands for half of a pair of tags, which a quotation mark sees through. */
export const PAIRED_TAG = '\u2060';

/** `text` goes in place of the typed character and of `erase` characters before it. */
export interface Change {
  readonly erase: number;
  readonly text: string;
}

/** Text that ends inside a placeholder, markup, an entity, an assignment, a function's arguments or an escape. */
const IN_CODE =
  /\{[^}]*$|<[a-z/][^>]*$|^[^`]*(?:`[^`]*`[^`]*)*`[^`]*$|&#?\w+$|[=\\]$|=["'][^"']*$|\w\((?:["'][^"']*|[^)]*)$/i;
const IN_ADDRESS = /(?::\/\/|\bwww\.|\w@|:\\)\S*$/i;

function isOpen(text: string, [open, close]: string): boolean {
  // An apostrophe inside a word closes nothing.
  const marks = text.replace(/(?<=\p{L})’(?=\p{L})/gu, '');
  if (open === close) return marks.split(open).length % 2 === 0;
  return marks.lastIndexOf(open) > marks.lastIndexOf(close);
}

function quote(before: string, typed: string, style: Punctuation): Change | undefined {
  const text = before.replaceAll(PAIRED_TAG, '');
  const isOuter = typed === '"';
  const pair = isOuter ? style.outer : style.inner;
  if (pair[0] === typed) return undefined;
  const gap = isOuter ? style.gap : '';
  const opened = isOpen(text, pair);
  const opening = { erase: 0, text: pair[0] + gap };
  const closing = { erase: gap && /\s$/.test(before) ? 1 : 0, text: gap + pair[1] };
  if (opened) return /[\s([]$/.test(text) && !gap ? opening : closing;
  if (IN_ADDRESS.test(text)) return undefined;
  if (/^$|[\s([:/–—]$/.test(text) || (!isOuter && text.endsWith(style.outer[0]))) return opening;
  if (style.unspaced && (isOuter || !/[a-z]$/i.test(text))) return opening;
  // Inches and feet.
  if (/\d$/.test(text)) return undefined;
  return isOuter ? closing : { erase: 0, text: '’' };
}

/** Takes back the replacement just made, now that the next character shows it to be wrong. */
function revise(before: string, typed: string, style: Punctuation): Change | undefined {
  if (typed === ' ' && style.gap && before.endsWith(style.outer[0] + style.gap))
    return { erase: 0, text: '' };
  if (/[\p{L}\d/\\]/u.test(typed) && /[\u00a0\u202f][:;!?]$/.test(before))
    return { erase: 2, text: before.slice(-1) + typed };
  const isElision = /\p{L}{2}$/u.test(before.slice(0, -1) + typed) && before.endsWith(style.inner[1]);
  return isElision && !style.unspaced && style.inner[1] !== '’' ? { erase: 1, text: `’${typed}` } : undefined;
}

/** What to make of a character typed after `before`. `justSet` says that the one before it was replaced. */
export function typeset(
  before: string,
  typed: string,
  style: Punctuation,
  justSet: boolean,
): Change | undefined {
  const isQuote = typed === '"' || typed === "'";
  if (!isQuote && !style.spaced.includes(typed)) return justSet ? revise(before, typed, style) : undefined;
  if (IN_CODE.test(before)) return undefined;
  if (isQuote) return quote(before, typed, style);
  if (/[^\s:;!?] $/.test(before)) return { erase: 1, text: style.gap + typed };
  const isAfterWord = /[^\s:;!?([]$/.test(before.replaceAll(PAIRED_TAG, '')) && !IN_ADDRESS.test(before);
  return isAfterWord ? { erase: 0, text: style.gap + typed } : undefined;
}
