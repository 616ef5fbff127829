import { shift, type Span } from '../text/span.ts';
import type { Translation } from './translation.ts';

/** A translation that is still being put right. */
export type Draft = Pick<Translation, 'text' | 'links'>;

/** Replaces `span` of the text, and keeps the links in step. With `source`, the new text is linked to it as a whole. */
export function splice({ text, links }: Draft, span: Span, replacement: string, source?: Span): Draft {
  const start = span.start + replacement.length - replacement.trimStart().length;
  const target = { start, end: start + replacement.trim().length };
  const growth = replacement.length - (span.end - span.start);
  return {
    text: text.slice(0, span.start) + replacement + text.slice(span.end),
    links: [
      ...links.filter((link) => link.target.end <= span.start),
      ...(source ? [{ source: { start: source.start, end: source.end }, target }] : []),
      ...links
        .filter((link) => link.target.start >= span.end)
        .map((link) => ({ ...link, target: shift(link.target, growth) })),
    ],
  };
}
