import { spansOf, textOf, type Span } from '../../text/span.ts';

/** A source of up to this many words gives a model so little to go on that it makes up a setting for it. */
const LONE = 3;

const countWords = (text: string): number => text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;

/** What a translation of a name or heading has added to it, last first: a label, a gloss, or words around a copy. */
export function additions(source: string, target: string): Span[] {
  if (countWords(source) > LONE || /\p{scx=Han}|\p{scx=Thai}/u.test(source)) return [];
  const [copy] = spansOf(
    target,
    new RegExp(String.raw`(?<![\p{L}\p{N}])${RegExp.escape(source)}(?![\p{L}\p{N}])`, 'gu'),
  );
  if (copy && /^\p{Lu}/u.test(source) && countWords(target) > countWords(source)) {
    return [
      { start: copy.end, end: target.length },
      { start: 0, end: copy.start },
    ];
  }
  const gloss = /[([（]/.test(source) ? [] : spansOf(target, /(?<=\S)\s*[(（][^()（）]*[)）]\.?$/g);
  const label = /[:：]/.test(source) ? [] : spansOf(target, /^[^:：(（\d]+[:：]\s*(?=[^\s(（])/g);
  // Unless enough words remain for the source, one of them was translated into the label.
  return [...gloss, ...label].filter(
    (span) => countWords(target) - countWords(textOf(target, span)) >= countWords(source),
  );
}

/** Whether a translation is far too long for its source, in tokens, to hold nothing new. */
export function overlong(sourceTokens: number, targetTokens: number): boolean {
  return targetTokens > 2.5 * sourceTokens + 6;
}
