import { plainText } from '../segment.ts';
import { parseXml, xmlBudget, xmlEncoding, type XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, childrenNamed } from '../xml/elements.ts';
import { choosePair, nameOfLanguage } from './languages.ts';
import { checkDecoded, readStretch, streamText } from './stream.ts';
import { TmxCutter, type UnitMarkup } from './tmx-cutter.ts';
import { readSegments } from './tmx-inline.ts';
import {
  MAX_UNIT_CHARACTERS,
  TOO_LONG,
  type MemoryItem,
  type MemoryLanguages,
  type MemoryUnit,
} from './unit.ts';

const DECLARATION_BYTES = 1024;
const ROOT = /<(\w+:)?tmx[\s>]/;
/** Keeps what is remembered of a file small, whatever it calls a language. */
const MAX_LANGUAGE_LISTS = 1000;
const LANGUAGES_IN_MESSAGE = 12;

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
    if (this.#found || codes.size === 0) return;
    const names = [...new Set([...codes].map(nameOfLanguage))];
    const more =
      names.length > LANGUAGES_IN_MESSAGE ? ` and ${names.length - LANGUAGES_IN_MESSAGE} more` : '';
    const [from, to] = [this.#wanted.from, this.#wanted.to].map(nameOfLanguage);
    throw new Error(
      `It has no units in both ${from} and ${to}. It has ${names.slice(0, LANGUAGES_IN_MESSAGE).join(', ')}${more}.`,
    );
  }
}

/** TMX writes `20020523T091200Z`; some tools write the same with dashes and colons. */
function timeOf(date: string | undefined): number | undefined {
  const time = Date.parse(
    date?.replace(/^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d):?(\d\d)Z?$/, '$1-$2-$3T$4:$5:$6Z') ?? '',
  );
  return Number.isNaN(time) ? undefined : time;
}

function readUnit({ line, text }: UnitMarkup, choices: LanguageChoices): MemoryUnit | undefined {
  if (text.length > MAX_UNIT_CHARACTERS) throw new Error(TOO_LONG);
  const unit = parseXml(text, xmlBudget(), line);
  const variants = childrenNamed(unit, 'tuv');
  const codes = variants.map((variant) => attributeOf(variant, 'lang') ?? '');
  const chosen = choices.choose(codes)?.map((place) => variants[place]);
  if (!chosen) {
    if (codes.includes('')) throw new Error('One of its texts does not name its language.');
    return undefined;
  }
  const segs = chosen.map((variant) => childNamed(variant, 'seg'));
  if (segs.includes(undefined)) throw new Error('One of its languages has no <seg>.');
  const [source, target] = readSegments(...(segs as [XmlElement, XmlElement]));
  const texts = [source, target].map((segment) => plainText(segment).trim());
  if (texts.includes('')) return undefined;
  texts.forEach(checkDecoded);
  const stated = (name: string): string | undefined =>
    chosen[1].attributes[name] || unit.attributes[name] || undefined;
  return {
    source,
    target,
    author: stated('changeid') ?? stated('creationid'),
    created: timeOf(stated('creationdate')),
    changed: timeOf(stated('changedate')),
  };
}

/** Units that lack one of the languages, or its text, are passed over. */
export async function* readTmx(path: string, languages: MemoryLanguages): AsyncGenerator<MemoryItem> {
  const cutter = new TmxCutter();
  const choices = new LanguageChoices(languages);
  let isTmx = false;
  function* read(piece?: string): Generator<MemoryItem> {
    isTmx ||= ROOT.test(piece ?? '');
    if (!isTmx) throw new Error('It is not a TMX file.');
    for (const markup of cutter.cut(piece)) {
      try {
        const unit = readUnit(markup, choices);
        if (unit) yield unit;
      } catch (error) {
        yield { line: markup.line, problem: (error as Error).message };
      }
    }
  }
  const encoding = xmlEncoding(await readStretch(path, 0, DECLARATION_BYTES));
  for await (const piece of streamText(path, encoding)) yield* read(piece);
  yield* read();
  choices.check();
  if (!cutter.complete) yield { line: cutter.line, problem: 'The file is cut short here.' };
}
