import { tagsOf, type Tag } from '../../../formats/segment.ts';
import { surplus, type Rule } from '../check.ts';

const MOST_LISTED = 8;

const labelOf = ({ kind, id }: Tag): string => (kind === 'close' ? `/${id}` : String(id));

function listed(tags: readonly Tag[], fault: string): string[] {
  if (tags.length === 0) return [];
  const labels = tags.slice(0, MOST_LISTED).map(labelOf).join(', ');
  return [
    `${tags.length} ${tags.length === 1 ? 'tag' : 'tags'} ${fault}: ${labels}${tags.length > MOST_LISTED ? '…' : '.'}`,
  ];
}

function disorder(tags: readonly Tag[]): string[] {
  const open: number[] = [];
  for (const { kind, id } of tags) {
    if (kind === 'open') open.push(id);
    if (kind !== 'close') continue;
    if (!open.includes(id)) return [`Tag /${id} comes before tag ${id}.`];
    const inner = open.pop();
    if (inner !== id) return [`Tags ${id} and ${inner} overlap. Close ${inner} first.`];
  }
  return open.map((id) => `Tag ${id} is not closed.`);
}

/** Pairs may change places, as words do, and may be used again. */
export const tags: Rule = ({ runs }) => {
  const [source, target] = [tagsOf(runs.source), tagsOf(runs.target)];
  const paired = new Set(source.flatMap(({ kind, id }) => (kind === 'open' ? id : [])));
  const missing = surplus(source, target, labelOf);
  const extra = surplus(target, source, labelOf).filter(({ id }) => !paired.has(id));
  return [
    ...listed(missing, 'missing'),
    ...listed(extra, 'too many'),
    ...(missing.length + extra.length === 0 ? disorder(target) : []),
  ].map((message) => ({ message }));
};
