const WORD = String.raw`[\p{L}\p{M}\p{Nd}\p{Pc}]`;
const VERTICAL = String.raw`[\n-\r\x85\u2028\u2029]`;

/** As ICU defines them, which SRX prescribes: they know all of Unicode. The capital is the opposite. */
const SHORTHANDS: Record<string, string | undefined> = {
  d: String.raw`\p{Nd}`,
  h: String.raw`[\t\p{Zs}]`,
  s: String.raw`\p{White_Space}`,
  v: VERTICAL,
  w: WORD,
};

const ASSERTIONS: Record<string, string | undefined> = {
  A: '^',
  b: `(?:(?<!${WORD})(?=${WORD})|(?<=${WORD})(?!${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
  R: String.raw`(?:\r\n|${VERTICAL})`,
  X: String.raw`(?:\P{M}\p{M}*)`,
  z: '$',
  Z: String.raw`(?=\n?$)`,
};

const CONTROLS: Record<string, string | undefined> = {
  a: '\x07',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
};

/** Java's and POSIX's names, in lower case, for what JavaScript calls otherwise. */
const PROPERTIES = new Map(
  Object.entries({
    alnum: String.raw`[\p{Alphabetic}\p{Nd}]`,
    alpha: String.raw`\p{Alphabetic}`,
    blank: String.raw`[\t\p{Zs}]`,
    cntrl: String.raw`\p{Cc}`,
    digit: String.raw`\p{Nd}`,
    graph: String.raw`[^\p{White_Space}\p{C}]`,
    javalowercase: String.raw`\p{Lowercase}`,
    javauppercase: String.raw`\p{Uppercase}`,
    javawhitespace: String.raw`\p{White_Space}`,
    lower: String.raw`\p{Lowercase}`,
    print: String.raw`\P{C}`,
    punct: String.raw`[\p{P}\x24\x2b\x3c-\x3e\x5e\x60\x7c\x7e]`,
    space: String.raw`\p{White_Space}`,
    upper: String.raw`\p{Uppercase}`,
    xdigit: String.raw`\p{Hex_Digit}`,
  }),
);

const CODE = /\\(?:u(d[89ab]..)\\u(d[c-f]..)|u([\da-f]{4})|x\{([\da-f]+)\}|x([\da-f]{2}))/iy;

function isValid(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'v'));
  } catch {
    return false;
  }
}

/** A category, a property or a script. A block, `InGreek`, is taken for the script of that name. */
function property(given: string): string {
  const name = given.replace(/^(?:Is|In(?=[A-Z]))/, '').replace(/^script=/i, '');
  const script = name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();
  const found = PROPERTIES.get(name.toLowerCase()) ?? [`\\p{${name}}`, `\\p{sc=${script}}`].find(isValid);
  if (!found) throw new Error(`the property ${given} is unknown`);
  return found;
}

const quoted = (character: string): string =>
  /[\p{L}\p{N}]/u.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** One pass over a pattern. Flags are applied here, since Node 22 cannot set them for a part of a pattern. */
class Translator {
  readonly #source: string;
  #at = 0;
  #flags = '';

  constructor(source: string) {
    this.#source = source.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (escape, text?: string) =>
      text === undefined ? escape : text.replace(/[^\p{L}\p{N}]/gu, '\\$&'),
    );
  }

  /** Up to the parenthesis that closes the present group. */
  sequence(): string {
    let result = '';
    while (this.#at < this.#source.length && this.#source[this.#at] !== ')') result += this.#term();
    return result;
  }

  get isDone(): boolean {
    return this.#at >= this.#source.length;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#source);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #term(): string {
    if (this.#flags.includes('x') && this.#take(/\s+|#.*/y)) return '';
    // A possessive quantifier becomes a greedy one, and an atomic group a plain one.
    const quantifier = this.#take(/([*+?]|\{\d+(?:,\d*)?\})(?:(\?)|\+)?/y);
    if (quantifier) return quantifier[1] + (quantifier[2] ?? '');
    const group = this.#take(/\((?:\?([a-zU]*)(?:-([a-zU]*))?([:)])|(\?(?:<?[=!]|<\w+>|>)))?/y);
    if (group) return this.#group(group);
    const escape = this.#take(/\\(?:[1-9]|k<\w+>|([AbBRXzZ]))/y);
    if (escape) return ASSERTIONS[escape[1]] ?? escape[0];
    const mark = this.#take(/[|.^$]/y)?.[0];
    if (mark === '.') return this.#flags.includes('s') ? String.raw`[\s\S]` : '.';
    if (mark === '^' && this.#flags.includes('m')) return `(?<![^${VERTICAL}])`;
    if (mark === '$' && this.#flags.includes('m')) return `(?![^${VERTICAL}])`;
    if (mark) return mark;
    const set = this.#set();
    if (set) return set;
    const cases = this.#cases(this.#character());
    return cases.length > 1 ? `[${cases.join('')}]` : quoted(cases[0]);
  }

  #group([, on = '', off = '', end, kind = '']: RegExpExecArray): string {
    const outer = this.#flags;
    this.#flags = [...outer, ...on].filter((flag) => !off.includes(flag)).join('');
    if (end === ')') return '';
    const content = this.sequence();
    if (!this.#take(/\)/y)) throw new Error('a bracket is not closed');
    this.#flags = outer;
    const written = `(${end || kind === '?>' ? '?:' : kind}${content})`;
    // JavaScript lets no quantifier follow a lookaround.
    return /[=!]$/.test(kind) ? `(?:${written})` : written;
  }

  /** What matches one of several characters, if that comes next. */
  #set(): string | undefined {
    const named = this.#take(/\\([pP])(?:\{(\^?)([^}]*)\}|(\w))|\[:(\^?)(\w+):\]/y);
    if (named) {
      const set = property(named[3] ?? named[4] ?? named[6]);
      return named[1] === 'P' || named[2] || named[5] ? `[^${set}]` : set;
    }
    const letter = this.#take(/\\([dhsvw])/iy)?.[1];
    if (letter) return SHORTHANDS[letter] ?? `[^${SHORTHANDS[letter.toLowerCase()]}]`;
    const start = this.#take(/\[\^?/y)?.[0];
    if (!start) return undefined;
    let content = this.#union();
    for (let operator; (operator = this.#take(/&&|--?(?=\[|\\[pP])/y)?.[0]);) {
      content = `[[${content}]${operator === '&&' ? '&&' : '--'}[${this.#union()}]]`;
    }
    if (!this.#take(/\]/y)) throw new Error('a bracket is not closed');
    return `${start}${content}]`;
  }

  #union(): string {
    let content = '';
    while (!this.isDone && !(content && this.#take(/(?=\]|&&|--?\[|--\\[pP])/y))) {
      const set = this.#set();
      if (set) {
        content += set;
        continue;
      }
      const first = this.#cases(this.#character());
      const last = this.#take(/-(?![[\]]|-\[|\\[pPdhsvwDHSVW])/y) ? this.#cases(this.#character()) : first;
      const ranges = first
        .map((from, index) => [from, last[index]])
        .filter(([from, to], index) => index === 0 || from <= to);
      content += ranges
        .map(([from, to]) => (from === to ? quoted(from) : `${quoted(from)}-${quoted(to)}`))
        .join('');
    }
    return content;
  }

  #character(): string {
    const code = this.#take(CODE);
    if (code)
      return String.fromCodePoint(
        ...code
          .slice(1)
          .filter(Boolean)
          .map((digits) => parseInt(digits, 16)),
      );
    const octal = this.#take(/\\0([0-7]{1,3})/y);
    if (octal) return String.fromCharCode(parseInt(octal[1], 8));
    const [, slash, character = ''] = this.#take(/(\\?)(.)/suy) ?? [];
    if (!slash || !/[a-zA-Z]/.test(character)) return character;
    const control = CONTROLS[character];
    if (!control) throw new Error(`\\${character} is not supported`);
    return control;
  }

  /** The character, and then its other case if case is ignored. */
  #cases(character: string): string[] {
    const others = this.#flags.includes('i') ? [character.toLowerCase(), character.toUpperCase()] : [];
    return [...new Set([character, ...others.filter(({ length }) => length === character.length)])];
  }
}

/** A pattern of Java or ICU as the source of a JavaScript one with the `v` flag. Throws the cause if it is none. */
export function translatePattern(pattern: string): string {
  const translator = new Translator(pattern);
  const source = translator.sequence();
  if (!translator.isDone) throw new Error('a bracket is not opened');
  if (!isValid(source)) throw new Error('it is not a regular expression');
  return source;
}
