import { changeOf, isTouched, type Change } from '../change.ts';
import type { UnitState, UnitTarget } from '../filter.ts';
import { tagsOf, type Segment, type Tag } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, prefixOf, startTagOf } from '../xml/elements.ts';
import type { Copier, Output } from './output.ts';
import type { Passage } from './passage.ts';
import { descendantsOf } from './structure.ts';

/** A `segment`, or an `ignorable`, which has no passage. */
export interface Part {
  readonly element: XmlElement;
  readonly target: XmlElement | undefined;
  readonly passage?: Passage;
}

/** The ids in a unit, where no two codes of the targets may share one. */
interface Ids {
  readonly all: Set<string>;
  readonly inTargets: Set<string>;
}

const STATES: Record<UnitState, string> = { draft: 'initial', confirmed: 'translated', reviewed: 'reviewed' };

const identityOf = ({ attributes: { id, startRef } }: XmlElement): string | undefined =>
  id ?? (startRef && `end of ${startRef}`);

/** Whether it changed anything. */
export function writeUnit(
  { element, parts }: { element: XmlElement; parts: readonly Part[] },
  targets: ReadonlyMap<string, UnitTarget>,
  language: string,
  output: Output,
): boolean {
  const changes = parts.map(({ passage }) => passage?.unit && changeOf(passage.unit, targets));
  const all = changes.filter((change) => change !== undefined);
  if (!all.some(isTouched)) return false;

  const idsIn = (parent: XmlElement | undefined): string[] =>
    descendantsOf(parent).flatMap((code) => identityOf(code) ?? []);
  const ids = {
    all: new Set(idsIn(element)),
    inTargets: new Set(parts.flatMap(({ target }, index) => (changes[index]?.text ? [] : idsIn(target)))),
  };
  const orderOf = freeOrders(parts);
  const notes = notesFor(element, all, output);
  const firstCore = childNamed(element, 'originalData') ?? parts[0].element;
  if (notes && firstCore !== parts[0].element) output.replace(firstCore, notes + output.slice(firstCore));

  for (const [index, { element: part, passage }] of parts.entries()) {
    const change = changes[index];
    const tag = change?.isRevised
      ? output.xml.startTag(part, stateOf(change))
      : output.slice(startTagOf(part));
    output.replace(startTagOf(part), (part === firstCore ? notes : '') + tag);
    if (!passage || !change?.text) continue;
    const { source, target } = passage;
    const content = output.content(passage, change.text, copierFor(passage, ids, output));
    const written = output.target(passage, content, {
      ...(!target && { order: orderOf(index) }),
      ...(target?.attributes['xml:lang'] && { 'xml:lang': language }),
      ...(output.needsSpace(change.text) &&
        !(target ?? source).preservesSpace && { 'xml:space': 'preserve' }),
    });
    // An empty target would take the text out of the merged document, where a missing one leaves the source.
    if (target) output.replace(target, content || target.attributes.order ? written : '');
    else output.replace(source, output.slice(source) + output.leadOf(source) + written);
  }

  if (all.every(({ locks }) => locks)) output.setAttributes(element, { translate: 'no' });
  return true;
}

function stateOf({ state, origin = 'typed' }: Change): Record<string, string | undefined> {
  const isNoted = state === 'draft' || (state && origin !== 'typed');
  return { state: STATES[state ?? 'draft'], subState: isNoted ? `tulka:${origin}` : undefined };
}

/** Adds comments to the unit's `notes`. If it has none, returns the markup for them. */
function notesFor(unit: XmlElement, changes: readonly Change[], output: Output): string {
  const prefix = prefixOf(unit);
  const notes = changes
    .flatMap(({ comments }) => comments)
    .map((text) => output.create(`${prefix}note`, { category: 'Tulka' }, output.xml.text(text)))
    .join('');
  const list = childNamed(unit, 'notes');
  if (notes && list) output.append(list, notes);
  return notes && !list ? output.create(`${prefix}notes`, {}, notes) : '';
}

/** The `order` for a new target, if another target has moved into its place. */
function freeOrders(parts: readonly Part[]): (index: number) => string | undefined {
  const taken = new Set(parts.map(({ target }) => Number(target?.attributes.order)));
  const free = parts.flatMap(({ target }, index) =>
    target?.attributes.order && !taken.has(index + 1) ? String(index + 1) : [],
  );
  return (index) => (taken.has(index + 1) ? free.shift() : undefined);
}

/** Puts back the pairs that may not be deleted, and gives a pair that is used again an id of its own. */
function copierFor({ codes }: Passage, ids: Ids, output: Output): Copier {
  /** The new id of each pair that is open for a second time, or null if it may not be copied. */
  const copies = new Map<number, string | null>();
  const write = (tag: Tag): string => {
    const { element, markup } = codes.get(tag);
    if (tag.kind === 'close') {
      const copy = copies.get(tag.id);
      if (copy === null) return '';
      return copy && markup === element ? output.empty(element, { startRef: copy }) : output.slice(markup);
    }
    const id = identityOf(element);
    if (id === undefined || !ids.inTargets.has(id)) {
      if (id !== undefined) ids.inTargets.add(id);
      return output.slice(markup);
    }
    const { canCopy, dataRef, dataRefStart } = element.attributes;
    copies.set(tag.id, null);
    if (tag.kind === 'standalone' || canCopy === 'no') return '';
    let count = ids.all.size;
    while (ids.all.has(`${id}-${count}`)) count++;
    const copy = `${id}-${count}`;
    ids.all.add(copy);
    copies.set(tag.id, copy);
    const isBareCode = /^[ps]c$/.test(element.local) && !dataRef && !dataRefStart;
    const changes = { id: copy, ...(isBareCode && { copyOf: id }) };
    return markup === element ? output.empty(element, changes) : output.xml.startTag(element, changes);
  };

  const arrange = (runs: Segment): ReturnType<Required<Copier>['arrange']> => {
    const present = new Set(tagsOf(runs).map(({ id }) => id));
    const missing = codes.pairs.filter(
      (id) => !present.has(id) && codes.get({ kind: 'open', id }).element.attributes.canDelete === 'no',
    );
    const restored = missing.flatMap((id): Tag[] => [
      { kind: 'open', id },
      { kind: 'close', id },
    ]);
    return { runs: [...runs, ...restored], write };
  };
  return { copy: (extent) => output.slice(extent), arrange };
}
