import { plainText } from '../segment.ts';
import { DECLARES_ENTITIES, xmlEncoding } from '../xml/document.ts';
import { choosePair, lacksPair } from './languages.ts';
import { checkDecoded, readStretch, streamText } from './stream.ts';
import { TmxCutter, type UnitMarkup } from './tmx-cutter.ts';
import { readDetails } from './tmx-details.ts';
import { readSegments } from './tmx-inline.ts';
import { nodesNamed, parseUnit } from './tmx-tree.ts';
import {
  hasText,
  MAX_UNIT_CHARACTERS,
  TOO_LONG,
  type MemoryItem,
  type MemoryLanguages,
  type MemorySource,
  type MemoryUnit,
} from './unit.ts';

const DECLARATION_BYTES = 1024;
const ROOT = /<(\w+:)?tmx[\s>]/;
/** An entity that names another file or holds other entities. A harmless one costs only the units that use it. */
const UNSAFE_ENTITY = /<!ENTITY\s+(?:%\s+)?[^\s<]+\s+(?:SYSTEM|PUBLIC|"[^"<]*&\w|'[^'<]*&\w)/;
/** Keeps what is remembered of a file small, whatever it calls a language. */
const MAX_LANGUAGE_LISTS = 1000;
const LANGUAGE =
  /<(?:\w+:)?(?:tuv|(header))\s[^<>]{0,2000}?\b(?:src|(?<!admin))lang\s*=\s*["']([\w-]{1,35})["']/g;

/** Remembers the choice for each list of languages, since nearly all of a file's units have the same. */
class LanguageChoices {
  readonly #wanted: MemoryLanguages;
  readonly #choices = new Map<string, number[] | undefined>();
  #found = false;

  constructor(wanted: MemoryLanguages) {
    this.#wanted = wanted;
  }

  choose(codes: readonly string[]): number[] | undefined {
    const key = codes.join('\n');
    const choice = this.#choices.has(key) ? this.#choices.get(key) : choosePair(codes, this.#wanted);
    if (this.#choices.size < MAX_LANGUAGE_LISTS) this.#choices.set(key, choice);
    this.#found ||= choice !== undefined;
    return choice;
  }

  /** Throws if there were units, but none in the pair. */
  check(): void {
    const codes = new Set([...this.#choices.keys()].flatMap((key) => key.split('\n').filter(Boolean)));
    if (!this.#found && codes.size > 0) throw lacksPair([...codes], this.#wanted);
  }
}

function readUnit({ line, text }: UnitMarkup, choices: LanguageChoices): MemoryUnit | undefined {
  if (text.length > MAX_UNIT_CHARACTERS) throw new Error(TOO_LONG);
  const unit = parseUnit(text, line);
  const variants = nodesNamed(unit, 'tuv');
  const codes = variants.map(({ attributes }) => attributes['xml:lang'] ?? attributes.lang ?? '');
  const places = choices.choose(codes);
  if (!places) {
    if (codes.includes('')) throw new Error('One of its texts does not name its language.');
    return undefined;
  }
  const [ours, theirs] = places.map((place) => variants[place]);
  const [[sourceSeg], [targetSeg]] = [nodesNamed(ours, 'seg'), nodesNamed(theirs, 'seg')];
  if (!sourceSeg || !targetSeg) throw new Error('One of its languages has no <seg>.');
  const [source, target] = readSegments(sourceSeg, targetSeg);
  if (!hasText(source) || !hasText(target)) return undefined;
  if (text.includes('\ufffd')) checkDecoded(plainText([...source, ...target]));
  const segs = source.length + target.length > 2 ? [sourceSeg, targetSeg] : undefined;
  return readDetails({ source, target, segs }, unit, ours, theirs, places[0] === 0);
}

async function* piecesOf(path: string): AsyncGenerator<string> {
  yield* streamText(path, xmlEncoding(await readStretch(path, 0, DECLARATION_BYTES)));
}

async function languagesIn(path: string): Promise<string[]> {
  const codes = new Set<string>();
  let [declared, rest] = ['', ''];
  for await (const piece of piecesOf(path)) {
    for (const [, header, code] of (rest + piece).matchAll(LANGUAGE)) {
      if (header) declared = code;
      else if (codes.size < MAX_LANGUAGE_LISTS) codes.add(code);
    }
    rest = piece.slice(-DECLARATION_BYTES);
  }
  const base = (code: string): string => code.toLowerCase().split(/[-_]/)[0];
  const rank = (code: string): number =>
    Number(code.toLowerCase() === declared.toLowerCase()) + Number(base(code) === base(declared));
  return [...codes].sort((a, b) => rank(b) - rank(a));
}

function checkStart(start: string): void {
  const root = start.search(ROOT);
  if (root < 0) throw new Error('It is not a TMX file.');
  if (UNSAFE_ENTITY.test(start.slice(0, root))) throw new Error(DECLARES_ENTITIES);
}

/** Units that lack one of the languages, or its text, are passed over. */
async function* readTmx(path: string, languages: MemoryLanguages): AsyncGenerator<MemoryItem> {
  const cutter = new TmxCutter();
  const choices = new LanguageChoices(languages);
  let isTmx = false;
  function* read(piece?: string): Generator<MemoryItem> {
    if (!isTmx) checkStart(piece ?? '');
    isTmx = true;
    for (const markup of cutter.cut(piece)) {
      try {
        const unit = readUnit(markup, choices);
        if (unit) yield unit;
      } catch (error) {
        yield { line: markup.line, problem: (error as Error).message };
      }
    }
  }
  // A plain loop, since `yield*` would wrap each unit in a further promise.
  for await (const piece of piecesOf(path)) for (const item of read(piece)) yield item;
  yield* read();
  choices.check();
  if (!cutter.complete) yield { line: cutter.line, problem: 'The file is cut short here.' };
}

export function openTmx(path: string): MemorySource {
  return { languages: () => languagesIn(path), items: (languages) => readTmx(path, languages) };
}
