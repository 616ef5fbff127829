import { sameSegment } from '../../../formats/segment.ts';
import { newSegments } from '../../documents/pieces.ts';
import type { SplitUnit } from '../../documents/read.ts';
import { adaptTags, taggedAlike } from '../../memory/adapt-tags.ts';
import type { StoredSegment } from '../../storage/segments.ts';
import type { NewSegment, NewUnit, UnitFrame } from '../../storage/units.ts';
import { engineText } from '../../suggestions/suggestion.ts';
import type { DroppedSegment } from '../views.ts';
import { cutAsBefore, cutsIn } from './cuts.ts';
import { Pairing, type Item } from './pair.ts';

export interface OldSegment extends StoredSegment {
  readonly comments: readonly string[];
}

export interface OldUnit extends UnitFrame {
  readonly segments: readonly OldSegment[];
}

export interface Carried {
  /** The new version. A segment that succeeds another has its id. */
  readonly units: readonly NewUnit[];
  readonly changes: readonly { readonly earlier: string; readonly later: string }[];
  readonly dropped: readonly DroppedSegment[];
}

const isOwnWork = ({ status, origin }: OldSegment): boolean => status !== 'empty' && origin !== 'imported';
const hasWork = ({ status, comments }: OldSegment): boolean => status !== 'empty' || comments.length > 0;
const isTranslated = ({ target }: SplitUnit): boolean => Boolean(target?.length);

/** The file decides where it locks a segment, and where it brings a target that replaces none of the translator's. */
function yields(old: OldSegment, fresh: NewSegment): boolean {
  return fresh.locked || (fresh.status !== 'empty' && !isOwnWork(old));
}

function successor(old: OldSegment, fresh: NewSegment, isSame: boolean): NewSegment {
  const { id, source, target, status, origin, earlierSource, confirmedAt } = old;
  const lockedHere = isSame && old.locked && !old.lockedInFile;
  if (yields(old, fresh) || status === 'empty') return { ...fresh, id, lockedHere };
  const carried = {
    ...{ ...fresh, id, origin, lockedHere },
    target: sameSegment(source, fresh.source)
      ? target
      : adaptTags({ source, target, targetText: engineText(target) }, fresh.source),
  };
  const unanswered = status === 'draft' && confirmedAt === null ? earlierSource : null;
  if (isSame) return { ...carried, status, earlierSource: unanswered, confirmedAt };
  return { ...carried, status: 'draft', earlierSource: unanswered ?? engineText(source) };
}

/** The new units as the translator would have cut them, each with the old one that it repeats, if any. */
function recut(
  olds: readonly OldUnit[],
  news: readonly SplitUnit[],
  keyed: boolean,
): { unit: SplitUnit; twin?: OldUnit }[] {
  const itemOf = <T extends UnitFrame>(unit: T, note?: string | null): Item & { unit: T } => ({
    unit,
    text: JSON.stringify(unit.source),
    label: keyed ? unit.id : (note ?? null),
  });
  const before = olds.map((unit) => itemOf(unit, unit.segments.at(0)?.note));
  const after = news.map((unit) => itemOf(unit, unit.note));
  const pairing = new Pairing<(typeof before)[number], (typeof after)[number]>();
  pairing.addSame(before, after);
  const cuts = cutsIn(before.filter((item) => !pairing.taken.has(item)).map(({ unit }) => unit.segments));

  return after.map((item) => {
    const { unit } = item;
    const twin = pairing.earlier.get(item)?.unit;
    const isFixed = unit.locked || isTranslated(unit);
    if (!twin) return { unit: isFixed ? unit : { ...unit, sentences: cutAsBefore(unit, cuts) } };
    if (isFixed && twin.segments.length === 1) return { unit, twin };
    if (unit.locked || (isFixed && !twin.segments.some(isOwnWork))) return { unit };
    const sentences = twin.segments.map(({ source, glue }) => ({ source, glue }));
    return { unit: { ...unit, sentences, target: undefined }, twin };
  });
}

/** Carries a document's work over to its new version. `keyed` if its units' ids are the file's own. */
export function carryOver(olds: readonly OldUnit[], news: readonly SplitUnit[], keyed: boolean): Carried {
  type Before = Item & { readonly old: OldSegment };
  type After = Item & { readonly fresh: NewSegment };
  const before = new Map<OldSegment, Before>(
    olds.flatMap(({ segments }) =>
      segments.map((old) => [old, { old, text: engineText(old.source), label: old.note }] as const),
    ),
  );
  const pairing = new Pairing<Before, After>();
  let position = 0;
  const units = recut(olds, news, keyed).map(({ unit, twin }) => {
    const items = newSegments(unit, position).map((fresh) => ({
      fresh,
      text: fresh.text,
      label: fresh.note,
    }));
    position += items.length;
    twin?.segments.forEach((old, order) => pairing.add(items[order], before.get(old) as Before));
    return { unit, items };
  });
  const after = units.flatMap(({ items }) => items);
  pairing.addSame([...before.values()], after);
  pairing.addSimilar([...before.values()], after);

  const changes: Carried['changes'][number][] = [];
  const lost = [...before.values()]
    .filter((item) => !pairing.taken.has(item) && hasWork(item.old))
    .map(({ old }) => old);
  const succeeded = (item: After): NewSegment => {
    const { fresh } = item;
    const earlier = pairing.earlier.get(item);
    if (!earlier) return fresh;
    const { old } = earlier;
    const isSame = sameSegment(old.source, fresh.source) || taggedAlike(old.source, fresh.source);
    if (!isSame) changes.push({ earlier: earlier.text, later: item.text });
    if (yields(old, fresh) && isOwnWork(old) && !sameSegment(old.target, fresh.target)) lost.push(old);
    return successor(old, fresh, isSame);
  };
  return {
    units: units.map(({ unit: { id, source }, items }) => ({ id, source, segments: items.map(succeeded) })),
    changes,
    dropped: lost.map(({ source, target, comments }) => ({ source, target, comments })),
  };
}
