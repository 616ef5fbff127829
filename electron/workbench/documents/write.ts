import { leastState } from '../../formats/change.ts';
import type { UnitTarget } from '../../formats/filter.ts';
import { openFile } from '../../formats/open.ts';
import { sameSegment } from '../../formats/segment.ts';
import { joinUnit } from '../../formats/split.ts';
import type { SplitUnit } from './read.ts';

export interface TranslatedUnit extends Pick<SplitUnit, 'id' | 'source' | 'sentences'> {
  /**
   * One for each sentence. A sentence with none keeps its source, and a unit with none at all is not touched.
   * Only a bilingual file takes empty ones: where all of a unit's are, it has no target.
   */
  readonly targets: readonly (UnitTarget | undefined)[];
}

function unitTarget({ sentences, targets }: TranslatedUnit, to: string | undefined): UnitTarget {
  const texts = targets.map((given) => (given?.target.length ? given.target : undefined));
  const glued = sentences.flatMap(({ source, glue }, index) =>
    glue ? [{ source, glue, target: texts[index] ?? source }] : [],
  );
  const [origin, ...otherOrigins] = new Set(targets.map((given) => given?.origin));
  return {
    target: glued.length > 0 && texts.some(Boolean) ? joinUnit(glued, to) : (texts[0] ?? []),
    state: leastState(targets.map((given) => given?.state)) ?? 'draft',
    origin: otherOrigins.length > 0 ? 'typed' : origin,
    locked: targets.every((given) => given?.locked),
    comments: targets.flatMap((given) => given?.comments ?? []),
  };
}

/** The original file with targets spliced in. Refuses if it no longer holds these units. */
export async function writeDocument(
  name: string,
  original: Uint8Array,
  units: readonly TranslatedUnit[],
  to: string | undefined,
  format?: string,
): Promise<Uint8Array> {
  const file = await openFile(name, original, { to, format });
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
