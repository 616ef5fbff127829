import { decodeXML } from 'entities';
import { plainText, segmentOf, tagsOf, type Run, type Segment } from '../../electron/formats/segment.ts';

/** A line of XML or HTML. `names` has each tag's opening markup, by its number. */
export interface Marked {
  readonly segment: Segment;
  readonly names: readonly string[];
}

export function parseMarkup(line: string): Marked {
  const [names, open]: [string[], number[]] = [[''], []];
  const runs = line.split(/(<[^<>]+>)/).map((part, index): Run => {
    if (index % 2 === 0) return decodeXML(part);
    if (part.startsWith('</')) return { kind: 'close', id: open.pop() ?? 0 };
    const id = names.push(part) - 1;
    if (part.endsWith('/>')) return { kind: 'standalone', id };
    open.push(id);
    return { kind: 'open', id };
  });
  return { segment: segmentOf(runs), names };
}

export function isNestedAlike(source: Segment, target: Segment): boolean {
  const [a, b] = [source, target].map((segment) => {
    const open: number[] = [];
    const parents = tagsOf(segment).map(({ kind, id }) => {
      const closed = kind === 'close' ? open.pop() : id;
      const line = `${kind} ${id} ${closed} in ${open.at(-1)}`;
      if (kind === 'open') open.push(id);
      return line;
    });
    return parents.sort().join();
  });
  return a === b;
}

function heldBy(segment: Segment, id: number): string {
  const [from, to] = ['open', 'close'].map((kind) =>
    segment.findIndex((run) => typeof run !== 'string' && run.kind === kind && run.id === id),
  );
  return plainText(segment.slice(from, to)).trim();
}

/**
 * For each pair of tags whose words in the reference also stand in the target, whether the same pair holds exactly
 * them there. Pairs with the same markup are taken in order.
 */
export function coverage(source: Marked, reference: Marked, target: Segment): boolean[] {
  const idsOf = ({ names }: Marked, name: string) => [...names.keys()].filter((id) => names[id] === name);
  return tagsOf(source.segment).flatMap(({ kind, id }) => {
    const [own, theirs] = [source, reference].map((side) => idsOf(side, source.names[id]));
    if (kind !== 'open' || own.length !== theirs.length) return [];
    const words = heldBy(reference.segment, theirs[own.indexOf(id)]);
    const whole = new RegExp(String.raw`(?<![\p{L}\p{N}])${RegExp.escape(words)}(?![\p{L}\p{N}])`, 'u');
    return words && whole.test(plainText(target)) ? [heldBy(target, id) === words] : [];
  });
}
