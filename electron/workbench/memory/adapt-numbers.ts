import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { separatorsOf } from '../../../native-engine/text/numbers.ts';
import type { Segment } from '../../formats/segment.ts';

const GROUP = String.raw`[.,'’ \u00a0\u202f](?=\d{3}(?!\d))`;
const NUMBER = new RegExp(String.raw`\d+(?:(?:${GROUP}|[.,])\d+)*`, 'g');
const GROUPS = new RegExp(GROUP, 'g');

/** The same for a number however a language writes it. */
const valueOf = (number: string): string => number.replace(GROUPS, '').replaceAll(',', '.');

const numbersIn = (text: string): string[] => text.match(NUMBER) ?? [];

/** With the target language's marks. What is no amount in the source language, such as 1.2.3, stays as it is. */
function localised(number: string, { from, to }: LanguagePair): string {
  if (/^\d+$/.test(number)) return number;
  const [ours, theirs] = [separatorsOf(from), separatorsOf(to)];
  const [whole, ...fractions] = number.split(ours.decimal);
  if (fractions.length > 1 || /\D/.test(whole.replace(GROUPS, '') + fractions.join(''))) return number;
  return [whole.replace(GROUPS, theirs.group), ...fractions].join(theirs.decimal);
}

/**
 * A target with the numbers of `text` in the place of those of its own source. It is the same object if they do not
 * differ, and undefined if it cannot be told for certain which of its numbers stands for which.
 */
export function adaptNumbers(
  { sourceText, target }: { readonly sourceText: string; readonly target: Segment },
  text: string,
  languages: LanguagePair,
): Segment | undefined {
  const [before, after] = [numbersIn(sourceText), numbersIn(text)];
  if (before.length !== after.length) return undefined;
  const changes = new Map(
    before.flatMap((old, at) => (old === after[at] ? [] : [[valueOf(old), { old, now: after[at] }]])),
  );
  if (changes.size === 0) return target;
  if (before.some((old, at) => (changes.get(valueOf(old))?.now ?? after[at]) !== after[at])) return undefined;

  const changed = (numbers: string[]): string =>
    numbers
      .map(valueOf)
      .filter((value) => changes.has(value))
      .sort()
      .join();
  if (changed(before) !== changed(target.flatMap((run) => (typeof run === 'string' ? numbersIn(run) : []))))
    return undefined;
  const renumber = (written: string): string => {
    const change = changes.get(valueOf(written));
    if (!change) return written;
    // Marks that the translator left alone are those of a version or a section.
    return written === change.old && /\D/.test(written) ? change.now : localised(change.now, languages);
  };
  return target.map((run) => (typeof run === 'string' ? run.replace(NUMBER, renumber) : run));
}
