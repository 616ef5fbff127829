import { decodeHTML } from 'entities/decode';
import type { OpenedFile } from '../filter.ts';
import type { Extent } from '../xml/document.ts';
import { readText } from './encoding.ts';
import { MarkedFile, writerOf } from './marked-file.ts';
import { addText, tagOrObject, type Syntax } from './pieces.ts';

interface Dialect extends Syntax {
  escape(text: string): string;
  /** Whether a line ends a cue's text. */
  isBlank(line: string): boolean;
  /** Whether players show text that follows a blank line and has no times of its own. */
  readonly showsStrayText: boolean;
}

interface Cue extends Extent {
  readonly times: string;
}

/** With the spaces that a pass through machine translation leaves. */
const TIME = String.raw`-?\d{1,4}(?: ?: ?\d{1,2}){1,2}(?: ?[,.:] ?\d{1,4})?`;
/** After a start with a fraction and a whole arrow, the end may be missing. */
const TIMES = new RegExp(String.raw`^[\s\ufeff]*(${TIME})(?:\s*-{1,2}>\s*(${TIME})|(?<=[,.]\d{3})\s*-->)`);
const WEBVTT = /^WEBVTT(?![^ \t\n])/;
const WORD_JOINER = '\u2060';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const withoutTrailingSpaces = (lines: string): string => lines.replace(/(?<![ \t])[ \t]+\n/g, '\n');

const piece: Syntax['piece'] = (match) => (match.groups?.name ? tagOrObject(match) : { kind: 'hidden' });

/** SubRip has no escapes, so a character that nobody sees keeps text from reading as a tag or as times. */
const SRT: Dialect = {
  markup: /<(?<slash>\/?)(?<name>[a-z]\w*)(?:\s[^<>\n]*)?\/?>|\{(?:\\|[a-z]:)[^{}\n]*\}/gi,
  piece,
  decode: (raw) => withoutTrailingSpaces(raw).replaceAll(WORD_JOINER, ''),
  escape: (text) =>
    text.replace(
      /<(?=\/?[a-z])|\{(?=\\|[a-z]:)|-(?=>\s*-?\d+ ?:)|-(?=>)(?<=[,.]\d{3}\s*--)/gi,
      `$&${WORD_JOINER}`,
    ),
  isBlank: (line) => line.trim() === '',
  showsStrayText: true,
};

const VTT: Dialect = {
  markup: /<(?<slash>\/?)(?<name>[a-z]+)(?:[. \t][^<>\n]*)?>|<\d[\d:.]*>/gi,
  piece,
  decode: (raw) => decodeHTML(withoutTrailingSpaces(raw)),
  escape: (text) => text.replace(/[&<>]/g, (character) => ENTITIES[character]),
  isBlank: (line) => line === '',
  showsStrayText: false,
};

/** The text of each cue. Numbers, identifiers and blank lines between cues may be missing. */
function cuesOf(text: string, { isBlank, showsStrayText }: Dialect): Cue[] | undefined {
  const lines = text.split('\n');
  const cues: Cue[] = [];
  let [start, isTimed] = [0, false];
  let times: string | undefined;
  let cue: { start: number; end: number; times: string } | undefined;
  lines.forEach((line, index) => {
    const timing = TIMES.exec(line);
    const isNumber = /^[\s\ufeff]*\d+\s*$/.test(line) && TIMES.test(lines[index + 1] ?? '');
    if (timing || isNumber || isBlank(line)) {
      cue = undefined;
      isTimed ||= timing !== null;
      if (timing || !showsStrayText) times = timing ? `${timing[1]} → ${timing[2] ?? '?'}` : undefined;
    } else if (times !== undefined) {
      if (!cue) cues.push((cue = { start, end: start, times }));
      cue.end = start + line.length;
    }
    start += line.length + 1;
  });
  return isTimed ? cues : undefined;
}

function addCues(file: MarkedFile, cues: readonly Cue[], dialect: Dialect): OpenedFile {
  const write = writerOf(dialect.escape, '\n');
  for (const cue of cues) {
    const pieces = addText([], file.text, cue, dialect);
    file.add(
      pieces,
      // An empty line would end the cue.
      (parts) =>
        write(parts)
          .split(/\r\n?|\n/)
          .filter((line) => !dialect.isBlank(line))
          .join(file.lineEnd),
      { note: cue.times, segmented: true },
    );
  }
  return file.open();
}

/** Each cue is one segment, with its line breaks. */
export function openSrt(bytes: Uint8Array): OpenedFile {
  const file = new MarkedFile(readText(bytes));
  if (WEBVTT.test(file.text)) throw new Error('It is a WebVTT file. Change its name to end in .vtt.');
  const cues = cuesOf(file.text, SRT);
  if (!cues) throw new Error('It has no times, as SubRip subtitles do. It is misnamed or damaged.');
  return addCues(file, cues, SRT);
}

export function openVtt(bytes: Uint8Array): OpenedFile {
  const file = new MarkedFile(readText(bytes));
  if (!WEBVTT.test(file.text.trimStart())) {
    throw new Error('It does not start with WEBVTT, as WebVTT subtitles do. It is misnamed or damaged.');
  }
  return addCues(file, cuesOf(file.text, VTT) ?? [], VTT);
}
