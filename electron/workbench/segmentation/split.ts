import { languageName } from '../../../native-engine/text/languages.ts';
import { unicodeBoundaries } from '../../../native-engine/text/sentences.ts';
import type { Span } from '../../../native-engine/text/span.ts';
import { faultIn } from '../../formats/file-name.ts';
import { breakFinder } from '../../formats/srx/breaks.ts';
import { readSrx } from '../../formats/srx/read.ts';
import type { RuleFile } from '../storage/rule-files.ts';
import { TIMED_OUT, withinMs } from '../time-limit.ts';

const TURN_MS = 700;
const CHARACTERS_A_MS = 5;

function spansBetween(text: string, breaks: readonly number[]): Span[] {
  return [...breaks, text.length].flatMap((end, index) => {
    const part = text.slice(breaks[index - 1] ?? 0, end);
    const start = end - part.trimStart().length;
    return start < end ? { start, end: start + part.trim().length } : [];
  });
}

function naming<T>({ name }: RuleFile, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw faultIn(name, cause);
  }
}

/** Throws, naming the file and the cause, unless all of its rules can be used. */
export function checkRules(file: RuleFile): void {
  naming(file, () => readSrx(file.content).check());
}

/** The sentences of each text by an SRX file's rules alone, without the white space around them. */
export function splitByRules(
  file: RuleFile,
  texts: readonly string[],
  language: string | undefined,
): Span[][] {
  return naming(file, () => {
    const srx = readSrx(file.content);
    const rules = srx.rulesFor(language ?? '');
    if (rules.length === 0 && !srx.extendsUnicode) {
      throw new Error(`It has no rules for ${language ? languageName(language) : 'an unnamed language'}.`);
    }
    const found: Span[][] = [];
    let tries = 0;
    const findBreaks = breakFinder(rules, () => tries++);
    const goOn = (): void => {
      for (tries = 0; found.length < texts.length; tries = 0) {
        const text = texts[found.length];
        // Rules look at the end of a sentence, and Unicode's boundaries follow the spaces after it.
        const proposed = srx.extendsUnicode
          ? [...unicodeBoundaries(text)].map((place) => endBefore(text, place))
          : [];
        found.push(spansBetween(text, findBreaks(text, proposed)));
      }
    };
    // A slow computer gets further with each turn, since the rules stay compiled. An endless rule does not.
    let reached = { text: -1, tries };
    const turnMs = (): number => TURN_MS + Math.ceil((texts[found.length]?.length ?? 0) / CHARACTERS_A_MS);
    while (withinMs(turnMs(), goOn) === TIMED_OUT) {
      if (found.length === reached.text && tries <= reached.tries) {
        const start = texts[found.length].slice(0, 40);
        throw new Error(
          `One of its rules takes too long over “${start}”. Simplify it, or choose other rules.`,
        );
      }
      reached = { text: found.length, tries };
    }
    return found;
  });
}

function endBefore(text: string, place: number): number {
  let end = place;
  while (end > 0 && /\s/.test(text[end - 1])) end--;
  return end;
}
