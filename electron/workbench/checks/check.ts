import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Span } from '../../../native-engine/text/span.ts';
import type { Segment } from '../../formats/segment.ts';

export interface Bilingual {
  readonly source: Segment;
  readonly target: Segment;
}

/** What holds for all segments of a project. */
export interface Brief extends LanguagePair {
  readonly glossary: GlossaryIndex;
  /** The checks that are turned off. */
  readonly off: readonly string[];
  /** The most characters that a target may have. */
  readonly longest: number | null;
}

/** What a segment is measured against, apart from its own source. */
export interface Evidence {
  /** Segments with the same source, and with the same target. */
  readonly sameSource: readonly Bilingual[];
  readonly sameTarget: readonly Bilingual[];
  /** The words of its target that no dictionary or word list has. */
  readonly unknown: ReadonlySet<string>;
}

export interface Subject extends Brief, Evidence {
  /** As `wording` gives them. */
  readonly source: string;
  readonly target: string;
  readonly runs: Bilingual;
  /** The target language without region or script. */
  readonly language: string;
}

export interface Remark {
  /** A sentence for the translator. */
  readonly message: string;
  /** In the subject's target. */
  readonly span?: Span;
}

export type Rule = (subject: Subject) => Remark[];

export const OBJECT = '\ufffc';

/** A segment's text, with a mark for each standalone tag, so that the words around one do not seem to meet. */
export function wording(segment: Segment): string {
  return segment
    .map((run) =>
      typeof run === 'string' ? run.replaceAll(OBJECT, '\ufffd') : run.kind === 'standalone' ? OBJECT : '',
    )
    .join('');
}

const LONGEST_QUOTE = 80;

/** Isolated, so that right-to-left words keep their place in an English message. */
export function quote(text: string): string {
  const clean = text.replaceAll(OBJECT, ' ').trim();
  const cut = clean.length > LONGEST_QUOTE ? `${clean.slice(0, LONGEST_QUOTE).toWellFormed()}…` : clean;
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(cut) ? `“\u2068${cut}\u2069”` : `“${cut}”`;
}

export function spanOfMatch({ index, 0: text }: RegExpExecArray): Span {
  return { start: index, end: index + text.length };
}

/** The items of `all` that are left when each of `some` has cancelled one with its key. */
export function surplus<T>(all: readonly T[], some: readonly T[], keyOf: (item: T) => string): T[] {
  const credit = Map.groupBy(some, keyOf);
  return all.filter((item) => credit.get(keyOf(item))?.pop() === undefined);
}
