import { spansOf, textOf, type Span } from '../../text/span.ts';
import { splice, type Draft } from '../draft.ts';
import type { Literal } from './literals.ts';

export type Mask = Literal & { readonly standIn: string };

/** A source as the model reads it. */
export interface Masked {
  readonly text: string;
  readonly masks: readonly Mask[];
  /** For each character of `text`, what it stands for in the source. */
  readonly origins: readonly Span[];
}

const WORDLIKE = /[\p{L}\p{N}]/u;

/** Swaps literals for their stand-ins. Models copy placeholders such as `X1` and build the sentence around them. */
export function mask(source: string, literals: readonly Literal[]): Masked {
  let count = 0;
  const placeholder = (): string => (source.includes(`X${++count}`) ? placeholder() : `X${count}`);
  const masks = literals.map((literal) => ({ ...literal, standIn: literal.standIn ?? placeholder() }));

  let text = '';
  const origins: Span[] = [];
  const write = (part: string, originOf: (index: number) => Span): void => {
    text += part;
    for (let index = 0; index < part.length; index++) origins.push(originOf(index));
  };
  const copy = (start: number, end?: number): void =>
    write(source.slice(start, end), (index) => ({ start: start + index, end: start + index + 1 }));

  let done = 0;
  for (const each of masks) {
    copy(done, each.start);
    const [left, right] = [text.slice(-1), source.charAt(each.end)].map((neighbour) =>
      WORDLIKE.test(neighbour),
    );
    if (each.standIn === textOf(source, each)) copy(each.start, each.end);
    else if (each.standIn === '') write(left && right ? ' ' : '', () => each);
    else write(`${left ? ' ' : ''}${each.standIn}${right ? ' ' : ''}`, () => each);
    done = each.end;
  }
  copy(done);
  return { text, masks, origins };
}

/** Where each mask's stand-in lies in a translation. Equal stand-ins are dealt out in order. */
export function locate(masks: readonly Mask[], target: string): Map<Mask, Span[]> {
  const found = new Map<Mask, Span[]>();
  for (const [standIn, group] of Map.groupBy(masks, (each) => each.standIn)) {
    const end = /\d$/.test(standIn) ? '(?!\\d)' : '';
    const spans = standIn
      ? spansOf(target, new RegExp(String.raw`(?<![A-Za-z\d])${RegExp.escape(standIn)}${end}`, 'g'))
      : [];
    group.forEach((each, index) =>
      found.set(each, spans.slice(index, index === group.length - 1 ? undefined : index + 1)),
    );
  }
  return found;
}

/** Puts every literal into the translation: for its stand-in or, if the model lost that, where the links lead. */
export function unmask(source: string, masks: readonly Mask[], translation: Draft): Draft {
  const found = locate(masks, translation.text);
  const places = [...found].flatMap(([each, spans]) => spans.map((span) => ({ each, span })));
  let draft = translation;
  const settled = new Set<Mask>();
  let limit = Infinity;
  for (const { each, span } of places.sort((a, b) => b.span.start - a.span.start)) {
    if (span.end > limit) continue;
    draft = splice(draft, span, each.text, each);
    settled.add(each);
    limit = span.start;
  }
  for (const each of masks) if (!settled.has(each)) draft = reinsert(source, each, draft);
  return draft;
}

function reinsert(source: string, lost: Mask, draft: Draft): Draft {
  const within = (span: Span, outer: Span): boolean => span.start >= outer.start && span.end <= outer.end;
  // What the model made of the stand-in is a garbled copy, where it shares a digit or a capital with it.
  const garbled = draft.links.filter(
    ({ source: from, target }) =>
      lost.standIn && within(from, lost) && /[\p{Lu}\d]/u.test(textOf(draft.text, target)),
  );
  if (garbled.length > 0) {
    const run = garbled.filter(
      (link, index) => draft.links.indexOf(link) === draft.links.indexOf(garbled[0]) + index,
    );
    return splice(
      draft,
      { start: run[0].target.start, end: run[run.length - 1].target.end },
      lost.text,
      lost,
    );
  }

  const [before, after] = [source.slice(0, lost.start), source.slice(lost.end)];
  const [gapBefore, gapAfter] = [/\s$/.test(before) ? ' ' : '', /^\s/.test(after) ? ' ' : ''];
  const at = (place: number, text: string): Draft => splice(draft, { start: place, end: place }, text, lost);
  if (!before.trim()) return at(0, lost.text + gapAfter);
  if (!after.trim()) return at(draft.text.length, gapBefore + lost.text);

  const clingsToNext = gapBefore !== '' && WORDLIKE.test(after.charAt(0));
  const distanceOf = ({ start, end }: Span): number =>
    clingsToNext ? start - lost.end : start < lost.start ? Math.max(0, lost.start - end) : -1;
  const nearest = Math.min(
    ...draft.links.map((link) => distanceOf(link.source)).filter((distance) => distance >= 0),
  );
  const neighbours = draft.links.filter((link) => distanceOf(link.source) === nearest);
  if (neighbours.length === 0)
    return clingsToNext ? at(draft.text.length, ` ${lost.text}`) : at(0, `${lost.text} `);
  if (clingsToNext) return at(neighbours[0].target.start, lost.text);
  return at(neighbours[neighbours.length - 1].target.end, gapBefore + lost.text);
}
