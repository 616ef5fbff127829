import type { XmlElement } from '../xml/document.ts';
import { childNamed, findAll, textIn } from '../xml/elements.ts';
import type { Dialect } from './dialect.ts';
import { readPassage, type Passage } from './passage.ts';
import { plainState } from './plain.ts';
import { uniqueNames, type Placed } from './structure.ts';

export interface TransUnit {
  readonly element: XmlElement;
  /** The `seg-source` if the passages are its segments, else the `source`. */
  readonly source: XmlElement;
  readonly target: XmlElement | undefined;
  readonly passages: readonly Passage[];
}

export function readTransUnit({ element, id, locked, notes }: Placed, dialect: Dialect): TransUnit {
  const source = childNamed(element, 'source');
  if (!source) throw new Error(`It is damaged: its trans-unit ${id} has no source.`);
  const target = childNamed(element, 'target');
  const statusOf = dialect.read(element, { state: plainState(element, target), locked, notes });
  const read = (id: string, sides: Pick<Passage, 'source' | 'target'>): Passage =>
    readPassage(id, sides, statusOf(sides), dialect);

  const segSource = childNamed(element, 'seg-source');
  const segments = segmentsOf(segSource);
  const translated = segmentsOf(target);
  // A target that is not cut into the same segments cannot be shared out among them.
  const isCutAlike =
    translated.size > 0
      ? translated.keys().every((mid) => segments.has(mid))
      : !target || !/\S/.test(textIn(target));
  if (!segSource || segments.size === 0 || !isCutAlike) {
    return { element, source, target, passages: [read(id, { source, target })] };
  }
  const passages = [...segments].map(([mid, segment]) =>
    read(`${id}#${mid}`, { source: segment, target: translated.get(mid) }),
  );
  return { element, source: segSource, target, passages };
}

function segmentsOf(parent: XmlElement | undefined): Map<string, XmlElement> {
  const unique = uniqueNames();
  const marks = parent
    ? findAll(parent, ({ local, attributes }) => local === 'mrk' && attributes.mtype === 'seg')
    : [];
  return new Map(marks.map((mark) => [unique(mark.attributes.mid ?? ''), mark]));
}
