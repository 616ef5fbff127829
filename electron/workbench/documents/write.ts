import type { UnitTarget } from '../../formats/filter.ts';
import { openFile } from '../../formats/open.ts';
import { sameSegment } from '../../formats/segment.ts';
import { joinUnit } from '../../formats/split.ts';
import type { SplitUnit } from './read.ts';

export interface TranslatedUnit extends Pick<SplitUnit, 'id' | 'source' | 'sentences'> {
  /** One for each sentence. A sentence with none keeps its source, and a unit with none at all is not touched. */
  readonly targets: readonly (UnitTarget | undefined)[];
}

function unitTarget({ sentences, targets }: TranslatedUnit, to: string | undefined): UnitTarget {
  const parts = sentences.map((part, index) => ({ ...part, target: targets[index]?.target ?? part.source }));
  const glued = parts.flatMap(({ source, target, glue }) => (glue ? [{ source, target, glue }] : []));
  return {
    target: glued.length === 0 ? parts[0].target : joinUnit(glued, to),
    state: sentences.every((_, index) => targets[index]?.state === 'confirmed') ? 'confirmed' : 'draft',
  };
}

/** The original file with targets spliced in. Refuses if it no longer holds these units. */
export async function writeDocument(
  name: string,
  original: Uint8Array,
  units: readonly TranslatedUnit[],
  to: string | undefined,
): Promise<Uint8Array> {
  const file = await openFile(name, original);
  const sources = new Map(file.units.map((unit) => [unit.id, unit.source]));
  if (!units.every((unit) => sameSegment(sources.get(unit.id) ?? [], unit.source))) {
    throw new Error(
      `${name} was not exported: this version of Tulka divides it differently from the one that imported it, ` +
        'so text could land in the wrong place. Your translation is still in the project.',
    );
  }
  const touched = units.filter((unit) => unit.targets.some((target) => target !== undefined));
  return file.write(new Map(touched.map((unit) => [unit.id, unitTarget(unit, to)])), to);
}
