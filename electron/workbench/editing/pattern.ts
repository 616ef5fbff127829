import { spansOf, type Span } from '../../../native-engine/text/span.ts';
import { causeOf } from '../cause.ts';
import { TIMED_OUT, withinMs } from '../time-limit.ts';
import type { Search } from './views.ts';

/** How long a pattern may hold up the main process at a stretch, and in one search. */
const [STRETCH_MS, SEARCH_MS] = [400, 4000];

const TOO_SLOW =
  'That pattern takes too long, so nothing was done. Avoid a repeat inside a repeat, as in (a+)+.';

const LETTERS = String.raw`\p{L}\p{M}\p{N}_`;
const LETTER = `[${LETTERS}]`;

/** JavaScript's own know only English letters and digits. */
const IN_ALL_SCRIPTS: Record<string, string | undefined> = {
  '\\w': LETTER,
  '\\W': `[^${LETTERS}]`,
  '\\b': `(?:(?<=${LETTER})(?!${LETTER})|(?<!${LETTER})(?=${LETTER}))`,
  '\\B': `(?:(?<=${LETTER})(?=${LETTER})|(?<!${LETTER})(?!${LETTER}))`,
};

/** Other editors let any mark be escaped, which JavaScript refuses in a Unicode pattern. */
function escapeOf(escape: string): string {
  return /[\p{L}\p{N}]/u.test(escape) ? escape : RegExp.escape(escape.slice(1));
}

function sourceOf({ text, regex }: Search): string {
  if (!regex)
    return text
      .split(' ')
      .map(RegExp.escape)
      .join(String.raw`[ \u00a0\u202f]`);
  return text.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gsu, (part) =>
    part.startsWith('[')
      ? part.replace(/\\./gsu, (escape) => (escape === '\\w' ? LETTERS : escapeOf(escape)))
      : (IN_ALL_SCRIPTS[part] ?? escapeOf(part)),
  );
}

export interface Replacement extends Span {
  readonly text: string;
}

/** What is searched for. Every use of it belongs inside `limited`. */
export class Pattern {
  readonly #all: RegExp;
  readonly #here: RegExp;
  readonly #isRegex: boolean;
  #spentMs = 0;

  constructor(search: Search) {
    const flags = search.matchCase ? 'u' : 'iu';
    try {
      const { source } = new RegExp(sourceOf(search), flags);
      const bounded = search.wholeWords ? `(?<!${LETTER})(?:${source})(?!${LETTER})` : source;
      this.#all = new RegExp(bounded, `g${flags}`);
      this.#here = new RegExp(bounded, `y${flags}`);
    } catch (error) {
      const fault = causeOf(error).split(': ').at(-1)?.toLowerCase();
      throw new Error(`That is not a regular expression: ${fault}`, { cause: error });
    }
    this.#isRegex = search.regex;
  }

  /** `work` may be stopped at any point, so it must change nothing. */
  limited<T>(work: () => T): T {
    const start = performance.now();
    const result = this.#spentMs > SEARCH_MS ? TIMED_OUT : withinMs(STRETCH_MS, work);
    this.#spentMs += performance.now() - start;
    if (result === TIMED_OUT) throw new Error(TOO_SLOW);
    return result;
  }

  occursIn(text: string): boolean {
    return text.search(this.#all) >= 0;
  }

  spansIn(text: string): Span[] {
    return spansOf(text, this.#all);
  }

  /** After a regular expression, `$1`, `$<name>` and `$&` in the template stand for what was found. */
  replacementsIn(text: string, template: string): Replacement[] {
    return this.spansIn(text).map(({ start, end }) => {
      if (!this.#isRegex) return { start, end, text: template };
      this.#here.lastIndex = start;
      const whole = text.replace(this.#here, template);
      return { start, end, text: whole.slice(start, whole.length - (text.length - end)) };
    });
  }
}
