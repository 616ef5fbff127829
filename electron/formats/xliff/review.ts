import type { UnitState } from '../filter.ts';
import { formatTagged } from '../notation.ts';
import { repairTags } from '../repair-tags.ts';
import { disguised, sealOf, type ReturnedRow } from '../review/row.ts';
import type { Review, ReviewRow } from '../review/write.ts';
import { sameSegment, tagsOf, type Segment, type Tag } from '../segment.ts';
import { readXml, xmlBudget, type XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, textIn } from '../xml/elements.ts';
import { newXml as xml } from '../xml/markup.ts';
import { readInline, type InlineRules } from './inline.ts';
import { plainState, plainStateName } from './plain.ts';
import { unitsOf } from './structure.ts';

export interface XliffRow extends ReviewRow {
  readonly state: UnitState | undefined;
}

interface XliffReview extends Review {
  readonly documents: readonly { readonly name: string; readonly rows: readonly XliffRow[] }[];
}

export interface ReturnedUnit extends ReturnedRow {
  readonly state: UnitState;
  /** Whether it went out in another state. */
  readonly isStateNew: boolean;
}

/** A unit's id holds its key, its seal and its state, since other tools keep ids and may drop all else. */
const ID = /^(\w+)-([0-9a-f]{20})-(draft|confirmed|reviewed)$/;
const KINDS = new Map<string, Tag['kind']>([
  ['bx', 'open'],
  ['bpt', 'open'],
  ['ex', 'close'],
  ['ept', 'close'],
]);
/** Tulka writes no marks, so all are another tool's segments, comments or tracked changes. */
const RULES: InlineRules = {
  keepsSpace: true,
  markOf({ local, attributes }) {
    if (local !== 'mrk') return undefined;
    return /deleted$/.test(attributes.mtype) || attributes['mq:tctype'] === 'del' ? 'deleted' : 'added';
  },
};

/** Any segments as XLIFF 1.2, to be edited in another tool and given to `readXliffReview`. */
export function writeXliffReview({ project, from, to, documents }: XliffReview): Uint8Array {
  const inline = (segment: Segment): string => {
    const isNested = sameSegment(repairTags([], segment, tagsOf(segment)), segment);
    const markup = ({ kind, id }: Tag): string => {
      if (kind === 'standalone') return `<x id="${id}"/>`;
      if (isNested) return kind === 'open' ? `<g id="${id}">` : '</g>';
      return `<${kind === 'open' ? 'bx' : 'ex'} id="${id}"/>`;
    };
    return segment.map((run) => (typeof run === 'string' ? xml.text(run) : markup(run))).join('');
  };
  const lines = documents.flatMap(({ name, rows }) => [
    `<file${xml.attributes({ original: name, 'source-language': from, 'target-language': to, datatype: 'x-tulka' })}>`,
    '<body>',
    ...rows.flatMap((row) => {
      const { key, number, source, target, state, locked, note } = row;
      const id = `${key}-${sealOf(project, row)}-${state ?? 'draft'}`;
      const attributes = { id, resname: String(number), translate: locked ? 'no' : undefined };
      return [
        `<trans-unit${xml.attributes(attributes)} xml:space="preserve">`,
        `<source>${inline(source)}</source>`,
        `<target state="${plainStateName(state)}">${inline(target)}</target>`,
        ...(note ? [`<note from="Tulka">${xml.text(note)}</note>`] : []),
        '</trans-unit>',
      ];
    }),
    '</body>',
    '</file>',
  ]);
  const root = '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">';
  return Buffer.from(['<?xml version="1.0" encoding="UTF-8"?>', root, ...lines, '</xliff>', ''].join('\n'));
}

export function readXliffReview(bytes: Uint8Array): ReturnedUnit[] {
  const { root } = readXml(bytes, xmlBudget());
  const units = childrenNamed(root, 'file').flatMap((file) => unitsOf(file, 1));
  const rows = units.map(({ element }): ReturnedUnit => {
    const [, key, seal = '', sent] = element.attributes.id?.match(ID) ?? [];
    const target = childNamed(element, 'target');
    const declared = plainState(element, target);
    const state = declared === 'new' ? 'draft' : declared;
    const comments = childrenNamed(element, 'note')
      .map((note) => ({ author: note.attributes.from ?? '', text: textIn(note).trim() }))
      .filter(({ text }) => text !== '');
    const number = element.attributes.resname ?? '';
    return {
      key,
      seal,
      number,
      text: target ? taggedText(target) : '',
      comments,
      state,
      isStateNew: state !== sent,
    };
  });
  if (rows.every(({ key }) => key === undefined))
    throw new Error(
      'It is not an XLIFF file that Tulka exported for review. To translate it, add it as a document.',
    );
  return rows;
}

function taggedText(target: XmlElement): string {
  return formatTagged(
    readInline(target, RULES).map((item) => {
      if (typeof item === 'string') return disguised(item);
      const { local, attributes } = item.element;
      return { kind: KINDS.get(local) ?? item.kind, id: Number(attributes.id) || 0 };
    }),
  );
}
