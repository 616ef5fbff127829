import { sentenceRules, type SentenceRules } from './sentences-languages.ts';
import { endsSentence } from './sentences-rules.ts';
import { spansOf, type Span } from './span.ts';

/** Intl.Segmenter takes quadratic time over a long string, so it sees one window at a time. */
const WINDOW = 1000;
/** How far a rule looks either way. */
const CONTEXT = 120;

const LINE_BREAK_OR_TAB = /[\t-\r\u0085\u2028\u2029]/g;
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** Where a sentence may start although Unicode's rules say no. */
const OTHER_BOUNDARIES = [
  /\.["“”»]? +(?=\d|(?:\.{3}|…)\p{L})/gu,
  /(?<=\p{Ll}{2})\.(?=\p{Lu}\p{Ll}+\.? )/gu,
  /[.!?] +(?=\p{Pd} ?\p{Lu})/gu,
  /… | (?=[•⁃◦])/g,
  LINE_BREAK_OR_TAB,
];
/** With no space to go by, Unicode's rules leave the next sentence's opening marks on the last one. */
const OPENING_MARKS = /(?<=[。！？][”’\p{Pe}]?)[“‘\p{Ps}]+$/u;
const LIST_MARKER = /(?<=^|\s)(\d{1,2}|[a-z])(\.\)|[.)])(?=\s)/g;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/**
 * The sentences of a text, without the white space around them. A tab always parts two sentences, and so
 * does a line break unless it only wraps a line.
 */
export function splitSentences(text: string, language: string | undefined): Span[] {
  const rules = sentenceRules(language);
  const items = new Set(listItems(text, rules));
  const others = [...OTHER_BOUNDARIES, rules.stops].flatMap((pattern) =>
    pattern ? spansOf(text, pattern) : [],
  );
  const places = [...unicodeBoundaries(text), ...items, ...others.map((span) => span.end)];

  const sentences: Span[] = [];
  let start = skipSpace(text, 0);
  let next = start;
  for (const place of places.sort((a, b) => a - b)) {
    if (place <= next) continue;
    next = skipSpace(text, place);
    if (next === text.length) break;
    const end = start + text.slice(start, next).trimEnd().length;
    const boundary = {
      before: text.slice(Math.max(start, end - CONTEXT), end).replace(DIRECTION_MARKS, ''),
      gap: text.slice(end, next),
      after: text.slice(next, next + CONTEXT).replace(DIRECTION_MARKS, ''),
    };
    if (items.has(next) || endsSentence(boundary, rules)) {
      sentences.push({ start, end });
      start = next;
    }
  }
  if (start < text.length) sentences.push({ start, end: text.trimEnd().length });
  return sentences;
}

function skipSpace(text: string, from: number): number {
  let index = from;
  while (/\s/.test(text.charAt(index))) index++;
  return index;
}

export function* unicodeBoundaries(text: string): Generator<number> {
  for (let start = 0; start < text.length; start += WINDOW) {
    const from = Math.max(0, start - CONTEXT);
    const window = text.slice(from, start + WINDOW + CONTEXT).replace(LINE_BREAK_OR_TAB, ' ');
    for (const { index } of segmenter.segment(window)) {
      if (from + index <= start || from + index > start + WINDOW) continue;
      yield from + index - (OPENING_MARKS.exec(window.slice(Math.max(0, index - 4), index))?.[0].length ?? 0);
    }
  }
}

/** Where the later items start, in a text that opens with "1." or "a)" and counts on in the same style. */
function* listItems(text: string, rules: SentenceRules): Generator<number> {
  const [first, ...markers] = text.matchAll(LIST_MARKER);
  if (first?.index !== skipSpace(text, 0)) return;
  const valueOf = (label: string): number => (/\d/.test(label) ? Number(label) : label.charCodeAt(0));
  let expected = valueOf(first[1]) + 1;
  for (const { 1: label, 2: style, index } of markers) {
    if (style !== first[2] || valueOf(label) !== expected) continue;
    const word = /\S*(?=\s*$)/.exec(text.slice(Math.max(0, index - CONTEXT), index))?.[0] ?? '';
    const mayBeNumber = rules.dottedOrdinals || rules.labels.has(word.toLowerCase());
    if (style === '.' && mayBeNumber && !/[.!?:;]$/.test(word)) continue;
    expected++;
    yield index;
  }
}
