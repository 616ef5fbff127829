import manifest from '../../../package.json' with { type: 'json' };
import { extensionOf } from '../file-name.ts';
import { repairTags } from '../repair-tags.ts';
import { tagsOf, type Segment } from '../segment.ts';
import { newXml as xml } from '../xml/markup.ts';
import { CONTEXT_PROPERTIES } from './tmx-details.ts';
import type { TmxNode } from './tmx-tree.ts';
import { tsvRow } from './tsv.ts';
import type { MemoryLanguages, MemoryUnit } from './unit.ts';

export const WRITTEN_MEMORY_EXTENSIONS: readonly string[] = ['tmx', 'tsv'];

const CHARACTERS_AT_ONCE = 2 ** 16;
const IN_SEG = new Set(['seg', 'bpt', 'ept', 'hi', 'it', 'ph', 'sub', 'ut']);

const dateOf = (time: number | undefined): string | undefined =>
  time === undefined ? time : new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

const property = (type: string, value: string): string =>
  `<prop type=${xml.value(type)}>${xml.text(value)}</prop>`;

/** `i` ties the ends of a pair and is unique in its segment, even if a pair repeats. `x` ties the two sides. */
function segOf(segment: Segment): string {
  const open: number[] = [];
  let pairs = 0;
  const runs = segment.length > 1 ? repairTags([], segment, tagsOf(segment)) : segment;
  const parts = runs.map((run) => {
    if (typeof run === 'string') return xml.text(run);
    if (run.kind === 'standalone') return `<ph x="${run.id}"/>`;
    if (run.kind === 'close') return `<ept i="${open.pop()}"/>`;
    open.push(++pairs);
    return `<bpt i="${pairs}" x="${run.id}"/>`;
  });
  return `<seg>${parts.join('')}</seg>`;
}

const isStandard = (node: TmxNode | string): boolean =>
  typeof node === 'string' || (IN_SEG.has(node.local) && node.children.every(isStandard));

/** Without the attributes of other namespaces, which the new file does not declare. */
function copyOf(node: TmxNode | string): string {
  if (typeof node === 'string') return xml.text(node);
  const own = Object.entries(node.attributes).filter(([name]) => !/^xmlns|:/.test(name));
  const content = node.children.map(copyOf).join('');
  return `<${node.local}${xml.attributes(Object.fromEntries(own))}>${content}</${node.local}>`;
}

function tmxUnit(unit: MemoryUnit, { from, to }: MemoryLanguages): string {
  const [source, target] = unit.segs?.every(isStandard)
    ? unit.segs.map(copyOf)
    : [unit.source, unit.target].map(segOf);
  const attributes = xml.attributes({
    tuid: unit.tuid,
    creationdate: dateOf(unit.created),
    creationid: unit.creator ?? unit.author,
    changedate: dateOf(unit.changed),
    changeid: unit.author,
  });
  const context = (['previous', 'next'] as const).map((side) =>
    unit[side] ? property(CONTEXT_PROPERTIES[side], `<seg>${xml.text(unit[side])}</seg>`) : '',
  );
  const lines = [
    ...(unit.notes ?? []).map((note) => `<note>${xml.text(note)}</note>`),
    ...(unit.properties ?? []).map(([name, value]) => property(name, value)),
    `<tuv xml:lang=${xml.value(from)}>${context.join('')}${source}</tuv>`,
    `<tuv xml:lang=${xml.value(to)}>${target}</tuv>`,
  ];
  return `<tu${attributes}>\n  ${lines.join('\n  ')}\n</tu>\n`;
}

function tmxStart({ from }: MemoryLanguages): string {
  const header = xml.attributes({
    creationtool: manifest.productName,
    creationtoolversion: manifest.version,
    segtype: 'sentence',
    'o-tmf': manifest.productName,
    adminlang: 'en',
    srclang: from,
    datatype: 'unknown',
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n<header${header}/>\n<body>\n`;
}

/** A memory file's UTF-8 in pieces: TSV if `name` ends in `.tsv`, and otherwise TMX 1.4. */
export async function* writeMemory(
  name: string,
  units: Iterable<MemoryUnit> | AsyncIterable<MemoryUnit>,
  languages: MemoryLanguages,
): AsyncGenerator<Uint8Array> {
  const isTmx = extensionOf(name) !== 'tsv';
  let text = isTmx ? tmxStart(languages) : '';
  for await (const unit of units) {
    text += isTmx ? tmxUnit(unit, languages) : tsvRow(unit);
    if (text.length < CHARACTERS_AT_ONCE) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(isTmx ? `${text}</body>\n</tmx>\n` : text);
}
