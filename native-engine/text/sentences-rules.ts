import type { SentenceRules } from './sentences-languages.ts';

/** A place where a sentence may end: a little of the sentence so far, the white space, and what follows. */
interface Boundary {
  readonly before: string;
  readonly gap: string;
  readonly after: string;
}

const STOPPED = /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}\p{Pi}"']*$/u;
const LOWER_CASE = /^[\p{Ps}\p{Pi}\p{Pd}"' ]*(?!\p{sc=Georgian})\p{Ll}(?![.)]\s)/u;
const JAPANESE_PARTICLE = /^(?:と|って|など|[がをにのはも][^\p{sc=Hiragana}])/u;
const LIST_NUMBER = /^[•⁃◦*§(–-]?\s*(?:\d{1,3}(?:\.\d{1,3})*|\p{L}|[IVX]+|[ivx]+)[.．]\)?$/u;
const BRACKETS = ['()', '（）', '「」', '『』', '《》'];

export function endsSentence(boundary: Boundary, rules: SentenceRules): boolean {
  const { before, gap, after } = boundary;
  if (/[\t\f\u2029]|\n\s*\n/.test(gap)) return true;
  if (/[\n\r\v\u0085\u2028]/.test(gap)) return !isWrappedLine(boundary);
  if (LOWER_CASE.test(after) || /^(?:[,;:，、]|\.(?!\.\.\p{L}))/u.test(after)) return false;
  if (/[」』）]$/.test(before) && JAPANESE_PARTICLE.test(after)) return false;
  if (LIST_NUMBER.test(before) || isInBrackets(boundary)) return false;
  // Marks inside an address or a code, as in "search?Query".
  if (gap === '' && /[!?.]$/.test(before) && /^[!-~]/.test(after) && /[/=@_]\S*$/.test(before)) return false;
  if (/[[(](?:\.{3}|…)[\])]\p{P}?$/u.test(before) && !/[.!?]$/.test(before)) return false;
  if (/(?:\. ?\.|…)$/.test(before)) return dotsEndSentence(boundary);
  return !before.endsWith('.') || fullStopEndsSentence(boundary, rules);
}

function isWrappedLine({ before, after }: Boundary): boolean {
  if (STOPPED.test(before)) return false;
  return /^\p{Ll}(?![.)]\s)/u.test(after) || /[\p{sc=Hiragana}、，]$/u.test(before);
}

function isInBrackets({ before, after }: Boundary): boolean {
  return BRACKETS.some(([open, close]) => {
    const closing = after.indexOf(close);
    return (
      before.lastIndexOf(open) > before.lastIndexOf(close) &&
      closing >= 0 &&
      !after.slice(0, closing).includes(open)
    );
  });
}

/** An ellipsis that hangs on a word may end a sentence. A blank to be filled in does not. */
function dotsEndSentence({ before, gap, after }: Boundary): boolean {
  if (gap === '' || !/^[\p{Ps}\p{Pi}"'¿¡]*\p{Lu}/u.test(after)) return false;
  if (/[^.\s] ?\. \. \. \.$/.test(before)) return true;
  if (/[^.…\s](?:\.{4}|…\.)$/.test(before)) return !/^\p{Lu}{2}/u.test(after);
  return /[^.…\s:](?:\.{2,3}|…)$/.test(before) && !/^(?:I\b|\p{Lu}{2})/u.test(after);
}

function fullStopEndsSentence({ before, gap, after }: Boundary, rules: SentenceRules): boolean {
  const words = before.slice(0, -1).split(/(?:[\s\p{Ps}\p{Pd}"]|(?<!\p{L})[\p{Pi}/])+/u);
  const word = words.at(-1) ?? '';
  const previous = words.at(-2)?.toLowerCase() ?? '';
  const lower = word.toLowerCase();
  const isAcronym = /^\p{Lu}{2,}$/u.test(word);
  const followsNumber = /^[\d.,]*\d$/.test(previous);
  const next = /^[\p{Ps}\p{Pi}"'¿¡]*(\p{Lu}\p{Ll}*)(?![.\p{L}])/u.exec(after)?.[1];
  const startsSentence = next !== undefined && rules.starters.has(next.toLowerCase());

  if (rules.leading.has(previous + lower)) return false;
  if (rules.leading.has(lower)) return (isAcronym || followsNumber) && startsSentence;
  if (rules.labels.has(lower) && /^(?:\d|[IVX]+\b)/.test(after)) return false;
  if (rules.dottedOrdinals && /^(?:\d{1,3}|\d\d?\.\d\d?|[IVX]+)$/.test(word)) {
    return startsSentence || (rules.labels.has(previous.replace(/\.$/, '')) && next !== undefined);
  }
  const isAbbreviation =
    (rules.abbreviations.has(lower) && !isAcronym) ||
    /^(?:\p{L}{1,2}\.)*[\p{LC}\p{sc=Arabic}]$|^(?:\p{L}\.)+\p{L}{2}$/u.test(word) ||
    (/^[b-df-hj-np-tv-xz]+$/.test(lower) && !isAcronym && !followsNumber);
  if (isAbbreviation || /^[\u00a0\u202f]$/.test(gap)) return startsSentence;
  if (gap === '' && /^[!-~]/.test(after)) {
    return startsSentence || rules.leading.has(/^\p{L}+(?=\. )/u.exec(after)?.[0].toLowerCase() ?? '');
  }
  // A short word before a number is more often an abbreviation than the end of a sentence.
  return !/^(?![\d.]+[.)] )\d/.test(after) || !/^\p{L}{1,3}$/u.test(word) || isAcronym;
}
