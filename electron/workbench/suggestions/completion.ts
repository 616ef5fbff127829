import type { Completion } from '../../../native-engine/decode/assist/completion.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { postEdit } from '../../../native-engine/entities/post-edit.ts';
import { segmentOf, tagsOf, type Segment, type Tag } from '../../formats/segment.ts';
import { flatten } from './flatten.ts';
import { placeTags } from './place-tags.ts';

/** What the engine is given for a target that is being typed. Unlike a source, it keeps a space at its end. */
export function typedText(typed: Segment): string {
  return flatten(segmentOf([...typed, 'x'])).text.slice(0, -1);
}

/** What is to follow `typed`, with those of the source's tags that belong there and have not been typed. */
export function restOf(
  source: Segment,
  typed: Segment,
  completion: Completion,
  glossary: GlossaryIndex,
): Segment {
  const [flat, before] = [flatten(source), typedText(typed)];
  const edited = postEdit(flat.text, completion, glossary);
  const { text, links: all } = edited.text.startsWith(before) ? edited : completion;
  const rest = text.slice(before.length).trimStart();
  const start = text.length - rest.length;
  const links = all
    .filter(({ target }) => target.end > start)
    .map(({ source, target }) => ({
      source,
      target: { start: Math.max(0, target.start - start), end: target.end - start },
    }));

  const isTyped = (tag: Tag): boolean =>
    tagsOf(typed).some(({ kind, id }) => kind === tag.kind && id === tag.id);
  const closing: Tag[] = [];
  const marks = [...Map.groupBy(flat.marks, ({ tag }) => tag.id).values()].flatMap((ends) => {
    const [first, last] = [ends[0], ends[ends.length - 1]];
    if (isTyped(last.tag)) return [];
    // A lone tag goes with the words on either side of it.
    const reach = first === last ? 2 : 0;
    if (links.some(({ source }) => source.start < last.at + reach && source.end > first.at - reach))
      return ends;
    if (isTyped(first.tag)) closing.unshift(last.tag);
    return [];
  });
  const { target } = placeTags(
    { ...flat, marks: flat.marks.filter((mark) => marks.includes(mark)) },
    { text: rest, links },
  );
  const untyped = target.filter((run) => typeof run === 'string' || !isTyped(run));
  return segmentOf([...closing, text.slice(before.length, start), ...untyped]);
}
