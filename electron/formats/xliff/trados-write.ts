import { randomUUID } from 'node:crypto';
import type { Change } from '../change.ts';
import type { UnitOrigin, UnitState } from '../filter.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, contentOf, elementsOf, prefixOf, startTagOf } from '../xml/elements.ts';
import type { AttributeChanges } from '../xml/markup.ts';
import type { Recorder, Rewrite } from './dialect.ts';
import type { Output } from './output.ts';
import type { Passage } from './passage.ts';
import { recordPlainState } from './plain.ts';
import { descendantsOf } from './structure.ts';

export const SDL = 'http://sdl.com/FileTypes/SdlXliff/1.0';

const LEVELS: Record<UnitState, string> = {
  draft: 'Draft',
  confirmed: 'Translated',
  reviewed: 'ApprovedTranslation',
};
const ORIGINS: Record<UnitOrigin, string> = { typed: 'interactive', memory: 'tm', machine: 'mt' };

export function sdlChild(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent && elementsOf(parent).find(({ namespace, local }) => namespace === SDL && local === name);
}

/** A unit that holds content which is locked inside another's segment. */
export function isLockUnit({ local, attributes }: XmlElement): boolean {
  return local === 'trans-unit' && attributes.id?.startsWith('lockTU_');
}

export function segmentDefinitions(transUnit: XmlElement): Map<string, XmlElement> {
  const list = sdlChild(transUnit, 'seg-defs');
  return new Map((list ? elementsOf(list) : []).map((segment) => [segment.attributes.id, segment]));
}

/** The halves of a split segment are "1 a" and "1 b", which a `mid` cannot hold as they are. */
export function segmentId({ attributes }: XmlElement): string {
  return (attributes.mid ?? '').replaceAll('_x0020_', ' ');
}

function definitionOf({ text, state, isRevised, origin = 'typed', locks }: Change): AttributeChanges {
  const isTyped = origin === 'typed';
  return {
    ...(locks && { locked: 'true' }),
    ...(isRevised && { conf: state && LEVELS[state] }),
    ...(text && {
      origin: state && ORIGINS[origin],
      'origin-system': state && !isTyped ? 'Tulka' : undefined,
      'text-match': undefined,
      'struct-match': undefined,
    }),
    // As in Studio, an edited match goes on showing how good it was.
    ...(text && !(state && isTyped) && { percent: undefined }),
  };
}

/** Writes states, origins, locks and comments where Studio keeps them. */
export class TradosRecorder implements Recorder {
  readonly #output: Output;
  readonly #root: XmlElement;
  readonly #sdl: string;
  readonly #lockUnits: ReadonlyMap<string, XmlElement>;
  readonly #lockCopies = new Map<XmlElement, string>();
  #comments = '';
  #lastNumber: number | undefined;

  constructor(output: Output, root: XmlElement, sdl: string, lockUnits: ReadonlyMap<string, XmlElement>) {
    this.#output = output;
    this.#root = root;
    this.#sdl = sdl;
    this.#lockUnits = lockUnits;
  }

  record(rewrite: Rewrite): void {
    const { element, source, target, passages } = rewrite.transUnit;
    if (target?.attributes.state) recordPlainState(rewrite);
    const definitions = segmentDefinitions(element);
    const isUncut = !childNamed(element, 'seg-source');
    let added = '';
    for (const passage of passages) {
      const change = rewrite.changes.get(passage);
      if (!change) continue;
      if (change.comments.length > 0) this.#comment(rewrite, passage, change.comments);
      const id = isUncut ? this.#cut(rewrite, passage) : segmentId(passage.source);
      const definition = definitions.get(id);
      if (definition) this.#output.setAttributes(definition, definitionOf(change));
      else if (id) added += this.#output.create(`${this.#sdl}seg`, { id, ...definitionOf(change) });
    }
    const list = sdlChild(element, 'seg-defs');
    if (added && list) this.#output.append(list, added);
    else if (added) this.#output.append(element, this.#output.create(`${this.#sdl}seg-defs`, {}, added));
    for (const code of descendantsOf(source)) {
      const unit = this.#lockUnits.get(code.attributes.xid);
      if (unit) rewrite.copies.replace(code, () => this.#copyLocked(code, unit));
    }
  }

  finish(): void {
    const output = this.#output;
    for (const [unit, copies] of this.#lockCopies) output.replace(unit, output.slice(unit) + copies);
    if (!this.#comments) return;
    const info = sdlChild(this.#root, 'doc-info');
    const list = sdlChild(info, 'cmt-defs');
    const newList = output.create('cmt-defs', {}, this.#comments);
    const start = startTagOf(this.#root);
    if (list) output.append(list, this.#comments);
    else if (info) output.append(info, newList);
    else output.replace(start, output.slice(start) + output.create('doc-info', { xmlns: SDL }, newList));
  }

  #mark({ transUnit }: Rewrite, attributes: AttributeChanges, content: string): string {
    return this.#output.create(`${prefixOf(transUnit.element)}mrk`, attributes, content);
  }

  #comment(rewrite: Rewrite, passage: Passage, texts: readonly string[]): void {
    const output = this.#output;
    const id = randomUUID();
    const about = { severity: 'Low', user: 'Tulka', date: new Date().toISOString(), version: '1.0' };
    const comments = texts.map((text) => output.create('Comment', about, output.xml.text(text))).join('');
    this.#comments += output.create('cmt-def', { id }, output.create('Comments', {}, comments));
    const anchor = { mtype: 'x-sdl-comment', [`${this.#sdl}cid`]: id };
    rewrite.wrappers.set(passage, (content) => this.#mark(rewrite, anchor, content));
  }

  /** Studio reads targets only from segments, so a paragraph that it has not yet cut becomes one. */
  #cut(rewrite: Rewrite, passage: Passage): string {
    const mid = String(this.#nextNumber());
    const segment = (content: string): string => this.#mark(rewrite, { mtype: 'seg', mid }, content);
    const inner = rewrite.wrappers.get(passage);
    rewrite.wrappers.set(passage, (content) => segment(inner?.(content) ?? content));
    const name = `${prefixOf(passage.source)}seg-source`;
    rewrite.before.push(
      this.#output.create(name, {}, segment(this.#output.slice(contentOf(passage.source)))),
    );
    return mid;
  }

  /** Studio refuses a file in which two codes refer to the same locked content. */
  #copyLocked(code: XmlElement, unit: XmlElement): string {
    const { xml } = this.#output;
    const number = this.#nextNumber();
    const xid = `${unit.attributes.id}-${number}`;
    const copy = xml.element(unit, this.#output.slice(contentOf(unit)), { id: xid });
    this.#lockCopies.set(unit, (this.#lockCopies.get(unit) ?? '') + copy);
    return this.#output.empty(code, { id: `locked${number}`, xid });
  }

  /** One that no segment and no locked content has. */
  #nextNumber(): number {
    this.#lastNumber ??= this.#output.text
      .matchAll(/\b(?:mid=["']|id=["']locked)(\d{1,9})/g)
      .reduce((highest, [, number]) => Math.max(highest, Number(number)), 0);
    return ++this.#lastNumber;
  }
}
