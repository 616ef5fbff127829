import type { Span } from '../text/span.ts';
import type { Token } from '../text/tokenizer.ts';
import { linksOf, wordAttention } from './alignment.ts';
import { splice, type Draft } from './draft.ts';
import type { Passage } from './reader.ts';
import { additions, overlong } from './safeguards/additions.ts';
import { locate, unmask } from './safeguards/masking.ts';
import { lostNumbers } from './safeguards/numbers.ts';
import { hasOmission } from './safeguards/omissions.ts';
import { stutter } from './safeguards/repeats.ts';
import type { Hypothesis } from './search.ts';
import type { Doubt, Translation } from './translation.ts';

/** A hypothesis as the model wrote it. */
export interface Written extends Draft {
  readonly tokens: readonly Token[];
}

/** A hypothesis, checked against its source and put right as far as that can be done without the model. */
export interface Reviewed extends Translation {
  /** Numbers and codes that the model saw and did not keep. Hiding them from it may help. */
  readonly lost: readonly Span[];
  /** Before any repair. */
  readonly written: Written;
  /** How much was wrong with it. Nothing, if 0. */
  readonly faults: number;
}

export function review(
  passage: Passage,
  hypothesis: Hypothesis,
  target: { text: string; tokens: Token[] },
): Reviewed {
  const { text: source, masked } = passage;
  const attention = wordAttention(passage, target, hypothesis.attention);
  const written = { ...target, links: linksOf(source, target.text, attention) };
  let draft: Draft = written;
  const cut = (span: Span): Draft => splice(draft, span, '');

  let repairs = 0;
  for (let span; (span = stutter(masked.text, draft.text)); repairs++) draft = cut(span);
  for (const span of additions(masked.text, draft.text)) {
    draft = cut(span);
    repairs++;
  }
  const places = [...locate(masked.masks, draft.text)].filter(([{ standIn }]) => standIn !== '');
  const misplaced = places.filter(([, spans]) => spans.length !== 1).map(([each]) => each);
  draft = unmask(source, masked.masks, draft);

  const visible = masked.masks.reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    source,
  );
  const numbers = lostNumbers(visible, draft.text);
  const found: [Doubt, boolean][] = [
    ['omission', target.text === '' || hasOmission(visible, attention, target.tokens.length)],
    ['number', numbers.length > 0],
    ['addition', hypothesis.cut || overlong(passage.tokens.filter(Boolean).length, hypothesis.ids.length)],
    ['repetition', places.some(([, spans]) => spans.length > 1)],
  ];
  const doubts = found.filter(([, present]) => present).map(([doubt]) => doubt);
  const lost = [...numbers, ...misplaced.filter(({ standIn, text }) => standIn === text)];
  return {
    ...draft,
    doubts,
    lost,
    written,
    faults: 2 * doubts.length + numbers.length + misplaced.length + Math.sign(repairs),
  };
}
