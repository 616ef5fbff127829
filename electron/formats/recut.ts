import { plainText, renumbered, tagsOf, type Segment } from './segment.ts';
import {
  joinUnit,
  splitUnit,
  withUnitTags,
  type Glue,
  type Part,
  type Sentence,
  type Stretch,
} from './split.ts';

/**
 * Cuts a sentence in two at an offset of its plain text, and leaves the target with the first half.
 * Undefined unless both halves have text.
 */
export function splitPart({ source, glue, target }: Part, offset: number): [Part, Part] | undefined {
  const text = plainText(source);
  const [head, tail] = [text.slice(0, offset), text.slice(offset)];
  if (!head.trim() || !tail.trim() || /^[\p{M}\p{Cs}]/u.test(tail)) return undefined;
  const start = plainText(glue?.before ?? []).length;
  const whole = glue ? joinUnit([{ source, glue, target: source }], undefined) : source;
  const [first, second] = splitUnit(whole, [trimmed(head, start), trimmed(tail, start + offset)]);
  return [
    { ...first, target: withOwnTags(withUnitTags(target, glue), first.glue) },
    { ...second, target: [] },
  ];
}

/** Makes one sentence of two that follow each other in a unit, and one target of theirs in the language `to`. */
export function mergeParts(first: Part & Sentence, second: Part & Sentence, to: string): Part {
  const whole = joinUnit(
    [first, second].map((part) => ({ ...part, target: part.source })),
    undefined,
  );
  const start = plainText(first.glue.before).length;
  const end = plainText(whole).length - plainText(second.glue.after).length;
  const [merged] = splitUnit(whole, [{ start, end }]);
  const both = [
    { ...first, glue: { ...first.glue, before: tagsOf(first.glue.before) } },
    { ...second, glue: { ...second.glue, after: tagsOf(second.glue.after) } },
  ];
  const translated = both.filter(({ target }) => target.length > 0);
  const target =
    translated.length === 2
      ? joinUnit(both, to)
      : translated.flatMap(({ target, glue }) => withUnitTags(target, glue));
  return { ...merged, target: withOwnTags(target, merged.glue) };
}

function trimmed(text: string, start: number): Stretch {
  return { start: start + text.length - text.trimStart().length, end: start + text.trimEnd().length };
}

function withOwnTags(segment: Segment, { tags }: Glue): Segment {
  return renumbered(segment, (id) => tags.indexOf(id) + 1 || undefined);
}
