import { createHash } from 'node:crypto';
import { formatTagged, parseTagged } from '../notation.ts';
import { segmentOf, tagsOf, type Segment } from '../segment.ts';
import { legalText } from '../xml/markup.ts';

export interface RowTexts {
  readonly source: Segment;
  readonly target: Segment;
}

export interface ReviewComment {
  readonly author: string;
  readonly text: string;
}

/** A row as it came back. Plain JSON. */
export interface ReturnedRow {
  /** Absent if the row's code is gone, as from a row that the reviewer added. */
  readonly key?: string;
  /** As the file shows it. */
  readonly number: string;
  /** Fingerprints of the project, the source and the target that the row was written with. */
  readonly seal: string;
  /** The target cell, with tracked changes accepted. Absent if the row's cells were merged or split. */
  readonly text?: string;
  readonly comments: readonly ReviewComment[];
}

export type Verdict =
  | { readonly kind: 'unchanged' }
  /** In a `conflict`, the translator has also changed the target since the file was written. */
  | { readonly kind: 'changed' | 'conflict'; readonly target: Segment }
  /** `text` is what the reviewer wrote, so that it can be shown. */
  | { readonly kind: 'problem'; readonly problem: string; readonly text: string };

export const TARGET_HEADING = 'Target';
/** A row's key and seal, as its first cell shows them. */
export const CODE = /\[([^\s[\]]+)~([0-9a-f]{20})\]/;

const JOINER = '\u2060';
/** What a tag turns into when a character of it is lost or a space gets in. */
const BROKEN_TAG = /<[ /]*\d+[ /]*>|<\/?\d+\/?|\/?\d+\/?>/g;

/** Text that only looks like a tag gets an invisible character, so that it reads back as text. */
export function disguised(text: string): string {
  return legalText(text)
    .replace(/\r\n?/g, '\n')
    .replace(/<(?=\u2060*\/?\d+\/?>)/g, `<${JOINER}`);
}

/** Without the marks that keep a tag the right way round among right-to-left words. */
const unmarked = (text: string): string => text.replace(/\u200e?(<\/?\d+\/?>)\u200e?/g, '$1');

const shown = (segment: Segment): string =>
  formatTagged(segment.map((run) => (typeof run === 'string' ? disguised(run) : run)));

const hash = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

const fingerprint = (text: string): string =>
  hash(
    text
      .replace(/\u200e+(?=<)|(?<=>)\u200e+/g, '')
      .normalize()
      .trim(),
    8,
  );

export function sealOf(project: string, { source, target }: RowTexts): string {
  return hash(project, 4) + fingerprint(shown(source)) + fingerprint(shown(target));
}

/** Whether the row was written for this project. */
export function belongsTo({ seal }: ReturnedRow, project: string): boolean {
  return seal.startsWith(hash(project, 4));
}

/** What a returned row means for the segment that has its key now, if the project still has one. */
export function judgeRow(row: ReturnedRow, project: string, now: RowTexts | undefined): Verdict {
  const { key, seal, text } = row;
  const problem = (problem: string): Verdict => ({ kind: 'problem', problem, text: unmarked(text ?? '') });
  if (key === undefined) return problem('The code in its first cell is missing or was changed.');
  if (!belongsTo(row, project)) return problem('It belongs to another project.');
  if (text === undefined) return problem('Its cells were merged, split or deleted.');
  const returned = fingerprint(text);
  if (seal.endsWith(returned)) return { kind: 'unchanged' };

  const sealNow = now && sealOf(project, now);
  if (!now || sealNow?.slice(0, 12) !== seal.slice(0, 12)) {
    return problem('Its segment was split, merged, changed or removed after the file was written.');
  }
  if (sealNow.endsWith(returned)) return { kind: 'unchanged' };
  if (text.trim() === '') return problem('Its target was emptied.');

  // White space at the ends cannot be seen in a cell, so the segment keeps its own.
  const old = shown(now.target.length > 0 ? now.target : now.source);
  const [before, after] = [
    old.slice(0, old.length - old.trimStart().length),
    old.slice(old.trimEnd().length),
  ];
  const edited = parseTagged(before + unmarked(text).trim() + after);
  const damage = damageIn(edited, now);
  if (damage) return problem(damage);
  const target = segmentOf(
    edited.map((run) => (typeof run === 'string' ? run.replace(/<\u2060(?=\u2060*\/?\d+\/?>)/g, '<') : run)),
  );
  return { kind: sealNow === seal ? 'changed' : 'conflict', target };
}

/** Only what the reviewer did counts: a tag that the translator had left out may stay out. */
function damageIn(edited: Segment, { source, target }: RowTexts): string | undefined {
  const names = (segment: Segment): string[] => tagsOf(segment).map((tag) => formatTagged([tag]));
  const scraps = (segment: Segment): string[] =>
    segment.flatMap((run) => (typeof run === 'string' ? (run.match(BROKEN_TAG) ?? []) : []));
  const [found, inSource, inTarget] = [edited, source, target].map((segment) => new Set(names(segment)));

  const unknown = [...found].find((name) => !inSource.has(name) && !inTarget.has(name));
  if (unknown) return `It has the tag ${unknown}, which the source lacks.`;
  const expected = target.length > 0 ? inTarget : inSource;
  const missing = [...expected].find((name) => inSource.has(name) && !found.has(name));
  if (missing) return `Its tag ${missing} was deleted or damaged.`;
  const scrap = inSource.size > 0 && scraps(edited).length > scraps(target).length + scraps(source).length;
  if (scrap) return `It has a damaged tag, ${scraps(edited)[0]}.`;
  return isSound(edited) || !isSound(target) ? undefined : 'Its tags are repeated or out of order.';
}

function isSound(segment: Segment): boolean {
  const open = new Set<number>();
  const placed = new Set<number>();
  for (const { kind, id } of tagsOf(segment)) {
    const set = kind === 'standalone' ? placed : open;
    if (set.has(id) !== (kind === 'close')) return false;
    if (!set.delete(id)) set.add(id);
  }
  return open.size === 0;
}
