import { shift, spansOf, type Span } from '../text/span.ts';
import type { Translation } from './translation.ts';

/** Where a sentence can be cut, the least harmful first. */
const CLAUSE_ENDS = [
  /(?<=[.!?]["'”’)]*)\s+(?=\S)|(?<=[;:])\s+|(?<=[；：])\s*/g,
  /(?<=,)\s+|(?<=[，、،])\s*|\s+(?=[–—(])/g,
];
const WORD_ENDS = [/\s+/g, /(?=\P{M})/gu];

/** Two parts of `text`, cut between clauses near its middle. With `anywhere`, between words if it has no clauses. */
export function halves(text: string, anywhere: boolean): [Span, Span] | undefined {
  const margin = text.length * 0.15;
  const offCentre = ({ start }: Span): number => Math.abs(start - text.length / 2);
  for (const pattern of anywhere ? [...CLAUSE_ENDS, ...WORD_ENDS] : CLAUSE_ENDS) {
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
  const spaced = !/^(zh|ja)\b/i.test(to);
  let text = '';
  const links = parts.flatMap((part, index) => {
    const gap = source.slice(parts[index - 1]?.end ?? 0, part.start);
    text += index > 0 && /^ ?$/.test(gap) ? (spaced ? ' ' : '') : gap;
    const offset = text.length;
    text += translations[index].text;
    return translations[index].links.map((link) => ({
      source: shift(link.source, part.start),
      target: shift(link.target, offset),
    }));
  });
  text += source.slice(parts.at(-1)?.end ?? 0);
  return { text, links, doubts: [...new Set(translations.flatMap(({ doubts }) => doubts))] };
}
