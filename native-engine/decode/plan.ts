import { textOf } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import { choose, type Plan, type Result, type Task, type Tools } from './attempt.ts';
import { unsureWords } from './confidence.ts';
import { cuesFor } from './guide/cues.ts';
import { guideBy } from './guide/guide.ts';
import type { Passage } from './reader.ts';
import type { Literal } from './safeguards/literals.ts';
import { localiseNumber } from './safeguards/numbers.ts';
import { steer } from './steer/plan.ts';
import type { Translation } from './translation.ts';

/** How often a passage is translated again, with the numbers and codes that it lost hidden from the model. */
const RETRIES = 3;

/** Translates freely, so that what the model gets right is never disturbed, and then again for what it got wrong. */
export async function* planFor(task: Task, tools: Tools): Plan<Translation> {
  const { text, precedents } = task;
  const { reader, languages } = tools;
  const hidden: Literal[] = [];
  const read = (swaps?: readonly Literal[], more: readonly Literal[] = []): Passage =>
    reader.source(text, reader.lead(languages), [...more, ...hidden], swaps);
  let source = read();
  if (!hasWords(source))
    return { text, links: wordSpans(text).map((span) => ({ source: span, target: span })), doubts: [] };

  let free: Result;
  for (let retry = 0; ; retry++) {
    const guide = precedents.length > 0 ? guideBy(cuesFor(source, precedents)) : undefined;
    free = await choose(source, yield { source, guide }, tools, ({ faults }) => faults);
    if (free.lost.length === 0 || retry === RETRIES) break;
    for (const { start, end } of free.lost)
      hidden.push({ start, end, text: localiseNumber(text.slice(start, end), languages.from, languages.to) });
    source = read();
  }

  const steered = yield* steer(task, free, read, tools);
  const best = steered ?? free;
  const unsure = unsureWords(free.written, free.hypothesis.surprises, tools.language);
  return {
    text: best.text,
    links: best.links,
    doubts: best.doubts,
    ...(unsure.length > 0 && { unsure }),
    ...(steered && task.glossary && { unsteered: { text: free.text, links: free.links } }),
  };
}

/** Whether anything is left to translate, once numbers, marks and literals are set aside. */
function hasWords({ text, masked }: Passage): boolean {
  return wordSpans(text).some(
    (word) =>
      /\p{L}/u.test(textOf(text, word)) &&
      !masked.masks.some(({ start, end }) => start <= word.start && word.end <= end),
  );
}
