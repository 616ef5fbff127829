import type { Unit } from '../../formats/filter.ts';
import { openFile } from '../../formats/open.ts';
import { plainText, type Segment } from '../../formats/segment.ts';
import { splitUnit, type Glue } from '../../formats/split.ts';
import { splitSentences } from '../../../native-engine/text/sentences.ts';
import type { RuleFile } from '../storage/rule-files.ts';

/** A segment as the translator sees it. */
export interface UnitPart {
  readonly source: Segment;
  /** Null when it is the whole unit, as the filter gave it. */
  readonly glue: Glue | null;
}

export interface SplitUnit extends Unit {
  /** A unit that came with a target has exactly one. */
  readonly sentences: readonly UnitPart[];
}

export interface SplitDocument {
  readonly format: string;
  readonly bilingual: boolean;
  /** The languages that a bilingual file declares. */
  readonly from?: string;
  readonly to?: string;
  readonly hasMemories?: boolean;
  readonly units: readonly SplitUnit[];
}

export interface ReadOptions {
  readonly to?: string;
  /** In place of the built-in rules for sentences. */
  readonly rules?: RuleFile;
}

const staysWhole = ({ target, segmented, locked }: Unit): boolean =>
  segmented || !!locked || !!target?.length;

async function splitUnits(units: readonly Unit[], language?: string, rules?: RuleFile): Promise<SplitUnit[]> {
  const texts = units.map((unit) => (staysWhole(unit) ? '' : plainText(unit.source)));
  const spans = rules
    ? (await import('../segmentation/split.ts')).splitByRules(rules, texts, language)
    : texts.map((text) => (text ? splitSentences(text, language) : []));
  return units.map((unit, index) => ({
    ...unit,
    sentences: staysWhole(unit)
      ? [{ source: unit.source, glue: null }]
      : splitUnit(unit.source, spans[index]),
  }));
}

/** Opens a file and cuts its units into sentences, by the rules of `language` or else of the file's own. */
export async function readDocument(
  name: string,
  bytes: Uint8Array,
  language?: string,
  options: ReadOptions = {},
): Promise<SplitDocument> {
  const { filter, format, units, from, to, hasMemories } = await openFile(name, bytes, options);
  return {
    format: format ?? filter.name,
    bilingual: filter.bilingual,
    from,
    to,
    hasMemories,
    units: await splitUnits(units, language ?? from, options.rules),
  };
}

export function refuseEmpty(name: string, units: readonly SplitUnit[]): void {
  if (units.every((unit) => unit.sentences.length === 0))
    throw new Error(`${name} has no text to translate.`);
}
