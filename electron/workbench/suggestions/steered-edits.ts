import type { Draft } from '../../../native-engine/decode/draft.ts';
import type { Edit, Hit } from '../../../native-engine/entities/entry.ts';
import type { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { judge } from '../../../native-engine/entities/judge.ts';
import type { PostEdited } from '../../../native-engine/entities/post-edit.ts';
import { overlaps, textOf, type Span } from '../../../native-engine/text/span.ts';
import { wordDiff } from '../memory/words.ts';

/** `steered` is for an equivalent that the model itself was led to write. */
export type ShownEdit = Omit<Edit, 'reason'> & { readonly reason: Edit['reason'] | 'steered' };
export type ShownHit = Omit<Hit, 'outcome'> & { readonly outcome: Hit['outcome'] | 'steered' };

/** A stretch of a new text, and the stretch of the old one that it replaces. */
interface Change extends Span {
  readonly old: Span;
}

/**
 * All that the glossary changed in a steered translation. Words that changed to agree with a term belong to the
 * nearest term's edit, so undoing every edit gives `unsteered` back.
 */
export function steeredEdits(
  source: string,
  unsteered: Draft,
  edited: PostEdited,
  glossary: GlossaryIndex,
): { edits: ShownEdit[]; hits: ShownHit[] } {
  const before = new Map(judge(source, unsteered, glossary).map(({ start, verdict }) => [start, verdict]));
  const wasWrong = ({ start }: Span): boolean =>
    before.get(start) === 'missing' || before.get(start) === 'forbidden';
  const terms: Omit<ShownEdit, 'replaced'>[] = [
    ...edited.edits,
    ...judge(source, edited, glossary)
      .filter((judgement) => wasWrong(judgement) && judgement.verdict === 'right')
      .flatMap(({ start, entry, targets }) =>
        (targets.length > 0 ? targets : [{ start: 0, end: 0 }]).map((target) => ({
          start: target.start,
          end: target.end,
          entry,
          reason: before.get(start) === 'forbidden' ? ('forbidden' as const) : ('steered' as const),
        })),
      ),
  ];
  const nearest = (change: Span): (typeof terms)[number] | undefined => {
    const gap = (term: Span): number =>
      overlaps(term, change) ? -1 : Math.max(term.start - change.end, change.start - term.end);
    return terms.toSorted((a, b) => gap(a) - gap(b)).at(0);
  };
  const edits = [...Map.groupBy(changesFrom(unsteered.text, edited.text), nearest)].flatMap(
    ([term, changes]) => {
      const [first, last] = [changes[0], changes[changes.length - 1]];
      const replaced = textOf(unsteered.text, { start: first.old.start, end: last.old.end });
      return term && first.start < last.end ? [{ ...term, start: first.start, end: last.end, replaced }] : [];
    },
  );
  const hits = edited.hits.map((hit): ShownHit =>
    hit.outcome === 'right' && wasWrong(hit) ? { ...hit, outcome: 'steered' } : hit,
  );
  return { edits, hits };
}

function changesFrom(earlier: string, later: string): Change[] {
  let [old, now] = [0, 0];
  const changes: Change[] = [];
  for (const { kind, text } of wordDiff(earlier, later)) {
    const change = { start: now, old: { start: old } };
    if (kind !== 'added') old += text.length;
    if (kind !== 'removed') now += text.length;
    if (kind === 'same') continue;
    const { start, old: from } = changes.at(-1)?.end === change.start ? (changes.pop() as Change) : change;
    changes.push({ start, end: now, old: { start: from.start, end: old } });
  }
  return changes;
}
