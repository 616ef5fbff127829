import type { Extent } from '../xml/document.ts';

/** A keyword with its strings. Its extent leaves out the last line end. */
export interface Field extends Extent {
  /** Its strings joined, with their escapes as written. */
  readonly raw: string;
}

/** A comment line. Its extent takes in its line end. */
export interface Comment extends Extent {
  /** What follows the `#`: `.`, `:`, `,`, `|`, or nothing for a translator's own. */
  readonly kind: string;
  readonly text: string;
}

export interface Entry {
  readonly comments: readonly Comment[];
  readonly context?: Field;
  readonly id: Field;
  readonly plural?: Field;
  /** The `msgstr`, or one for each plural form. */
  readonly forms: readonly Field[];
}

const TOKEN =
  /\s*(?:(#([.:,|~]?)([^\r\n]*)(?:\r\n?|\n)?)|(domain(?:[ \t]+\w[^"\r\n]*)?|msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d+\s*\])?)|(")|$)/y;
const QUOTE_OR_END = /\\.|["\r\n]/g;

/** The entries that are not obsolete. Throws, with the line, if the text is not a catalogue. */
export function readCatalogue(text: string): Entry[] {
  const entries: Entry[] = [];
  let comments: Comment[] = [];
  let fields: { keyword: string; start: number; end: number; raw: string }[] = [];
  const fail = (at: number, reason: string): never => {
    const line = text.slice(0, at).split(/\r\n?|\n/).length;
    throw new Error(`It is not a gettext catalogue, or is damaged at line ${line} (${reason}).`);
  };
  const isWhole = (): boolean => /^msgstr|^domain/.test(fields.at(-1)?.keyword ?? '');
  const endEntry = (): void => {
    const named = (name: string): Field | undefined => fields.find(({ keyword }) => keyword === name);
    const shape = fields.map(({ keyword }) => keyword.replace(/\s*\[.*/s, '[]')).join(' ');
    if (/^(?:msgctxt )?msgid (?:msgstr|msgid_plural(?: msgstr\[\])+)$/.test(shape)) {
      const forms = fields.filter(({ keyword }) => keyword.startsWith('msgstr'));
      const id = named('msgid') as Field;
      entries.push({ comments, context: named('msgctxt'), id, plural: named('msgid_plural'), forms });
    } else if (!/^domain/.test(shape)) fail(fields[0].start, 'an entry lacks its msgid or msgstr');
    [comments, fields] = [[], []];
  };

  for (let at = 0; at < text.length;) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text) ?? fail(at + text.slice(at).search(/\S/), 'unknown keyword');
    const [, comment, kind, remark, keyword, quote] = match;
    at = TOKEN.lastIndex;
    if (quote) {
      QUOTE_OR_END.lastIndex = at;
      let close = QUOTE_OR_END.exec(text);
      while (close && close[0].length === 2) close = QUOTE_OR_END.exec(text);
      if (close?.[0] !== '"') return fail(at, 'a string is not closed');
      // Some tools write the header's strings with no keywords before them.
      if (entries.length === 0 && fields.length === 0)
        fields = ['msgid', 'msgstr'].map((keyword) => ({ keyword, start: at - 1, end: at, raw: '' }));
      const field = fields.at(-1) ?? fail(at, 'a string has no keyword');
      field.raw += text.slice(at, close.index);
      at = field.end = close.index + 1;
      continue;
    }
    if (isWhole() && !keyword?.startsWith('msgstr')) endEntry();
    if (keyword) fields.push({ keyword, start: at - keyword.length, end: at, raw: '' });
    else if (kind === '~') comments = [];
    else if (comment) comments.push({ kind, text: remark.trim(), start: at - comment.length, end: at });
  }
  if (fields.length > 0) endEntry();
  return entries;
}

export function flagsOf({ text }: Comment): string[] {
  return text.split(/\s*,\s*/).filter((flag) => flag !== '');
}

export function isFuzzy({ comments }: Entry): boolean {
  return comments.some((comment) => comment.kind === ',' && flagsOf(comment).includes('fuzzy'));
}
