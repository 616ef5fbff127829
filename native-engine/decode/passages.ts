import { spacesSentences } from '../text/sentences-languages.ts';
import { shift, spansOf, textOf, type Span } from '../text/span.ts';
import { splice, type Draft } from './draft.ts';
import type { Translation } from './translation.ts';

/** Where a passage can be cut, the least harmful first. */
const SENTENCE_ENDS = /(?<=\S{3}[.!?]["'”’)]?)\s+(?=\S)|(?<=;)\s+(?=\S)/g;
const CLAUSE_ENDS = [SENTENCE_ENDS, /(?<=:)\s+|(?<=[；：])\s*/g, /(?<=,)\s+|(?<=[，、،])\s*|\s+(?=[–—(])/g];
/** English sets no comma before most of its clauses. */
const CONJUNCTIONS =
  /(?<!\b(?:and|or|at|by|for|from|in|of|on|to|with))\s+(?=(?:(?:at|by|from|in|on|to) which|which|wherein|whereby|when|unless|because|and) )/g;
const WORD_ENDS = [CONJUNCTIONS, /\s+/g, /(?=\P{M})/gu];

/** Two parts of `text`, cut between clauses near its middle. With `anywhere`, between words if it has no clauses. */
export function halves(text: string, anywhere: boolean): [Span, Span] | undefined {
  const offCentre = ({ start }: Span): number => Math.abs(start - text.length / 2);
  for (const pattern of anywhere ? [...CLAUSE_ENDS, ...WORD_ENDS] : CLAUSE_ENDS) {
    const margin = pattern === SENTENCE_ENDS ? 0 : text.length * 0.15;
    const gaps = spansOf(text, pattern).filter(
      ({ start, end }) => start > margin && end < text.length - margin,
    );
    if (gaps.length === 0) continue;
    const gap = gaps.reduce((best, other) => (offCentre(other) < offCentre(best) ? other : best));
    return [
      { start: 0, end: gap.start },
      { start: gap.end, end: text.length },
    ];
  }
  return undefined;
}

/** The translation of `source`, from those of its `parts`. What lies around the parts is carried over. */
export function join(
  source: string,
  parts: readonly Span[],
  translations: readonly Translation[],
  to: string,
): Translation {
  const unsure = translations.flatMap(({ unsure = [] }) => unsure);
  const unsteered = translations.map((translation) => translation.unsteered ?? translation);
  return {
    ...joinDrafts(source, parts, translations, to),
    doubts: [...new Set(translations.flatMap(({ doubts }) => doubts))],
    ...(unsure.length > 0 && { unsure }),
    ...(translations.some((each) => each.unsteered) && {
      unsteered: joinDrafts(source, parts, unsteered, to),
    }),
  };
}

function joinDrafts(
  source: string,
  parts: readonly Span[],
  translations: readonly Draft[],
  to: string,
): Draft {
  const spaced = spacesSentences(to);
  let text = '';
  const links = parts.flatMap((part, index) => {
    const gap = source.slice(parts[index - 1]?.end ?? 0, part.start);
    text += index > 0 && /^ ?$/.test(gap) ? (spaced ? ' ' : '') : gap;
    const offset = text.length;
    const draft =
      index < parts.length - 1 ? unfinished(textOf(source, part), translations[index]) : translations[index];
    text += draft.text;
    return draft.links.map((link) => ({
      source: shift(link.source, part.start),
      target: shift(link.target, offset),
    }));
  });
  text += source.slice(parts.at(-1)?.end ?? 0);
  return { text, links };
}

/** Models close whatever they are given with a full stop. A part that runs on keeps its own ending instead. */
function unfinished(source: string, draft: Draft): Draft {
  const ending = /(?<=[\p{L}\p{N}])[,;:]?$/u.exec(source)?.[0];
  if (ending === undefined || !/\p{L}{2}\.$/u.test(draft.text)) return draft;
  return splice(draft, { start: draft.text.length - 1, end: draft.text.length }, ending);
}
