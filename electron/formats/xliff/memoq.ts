import { randomUUID } from 'node:crypto';
import { leastState, type Change } from '../change.ts';
import type { UnitOrigin } from '../filter.ts';
import type { XmlElement } from '../xml/document.ts';
import { elementsOf } from '../xml/elements.ts';
import type { Dialect } from './dialect.ts';
import type { Status } from './passage.ts';
import { recordPlainState } from './plain.ts';
import { notesIn, prefixFor } from './structure.ts';

const STATES = new Map<string, Status['state']>([
  ['NotStarted', 'new'],
  ['ManuallyConfirmed', 'confirmed'],
  ['Reviewer1Confirmed', 'reviewed'],
  ['Proofread', 'reviewed'],
]);
const DRAFTS: Record<UnitOrigin, string> = {
  typed: 'PartiallyEdited',
  memory: 'PreTranslated',
  machine: 'MachineTranslated',
};

function statusName(changes: readonly Change[]): string {
  const state = leastState(changes.map((change) => change.state));
  if (state === 'draft') return DRAFTS[changes[0].origin ?? 'typed'];
  return STATES.entries().find(([, meaning]) => meaning === (state ?? 'new'))?.[0] as string;
}

/** memoQ's XLIFF, if this is its root. Each `trans-unit` is one row of memoQ's grid. */
export function memoq(root: XmlElement): Dialect | undefined {
  const mq = prefixFor(root, 'MQXliff');
  if (!mq) return undefined;
  const commentsOf = (transUnit: XmlElement): XmlElement | undefined =>
    elementsOf(transUnit).find(({ name }) => name === `${mq}comments`);

  return {
    name: 'memoQ XLIFF',

    markOf({ attributes }) {
      if (attributes.mtype === 'x-mq-tc') return attributes[`${mq}tctype`] === 'del' ? 'deleted' : 'added';
      if (attributes.mtype === 'x-mq-range')
        return attributes[`${mq}type`] === 'end' ? 'anchor-end' : 'anchor';
      return undefined;
    },

    read(transUnit, plain) {
      const { [`${mq}status`]: status, [`${mq}locked`]: lock } = transUnit.attributes;
      const list = commentsOf(transUnit);
      const comments = list ? elementsOf(list).filter(({ attributes }) => attributes.deleted !== 'true') : [];
      return () => ({
        state: status ? (STATES.get(status) ?? 'draft') : plain.state,
        locked: plain.locked || lock === 'locked' || lock === 'true',
        notes: [...plain.notes, ...notesIn(comments)],
      });
    },

    recorder: (output) => ({
      record(rewrite) {
        const { transUnit, attributes } = rewrite;
        const changes = [...rewrite.changes.values()];
        const isPlainToo = transUnit.target?.attributes.state || !transUnit.element.attributes[`${mq}status`];
        if (isPlainToo) recordPlainState(rewrite);
        if (changes.some(({ isRevised }) => isRevised)) attributes[`${mq}status`] = statusName(changes);
        if (changes.every(({ locks }) => locks)) attributes[`${mq}locked`] = 'locked';
        const time = new Date().toISOString().replace(/\.\d+/, '');
        const about = { creatoruser: 'Tulka', time, deleted: 'false', category: '0', appliesto: 'Row' };
        const comments = changes
          .flatMap((change) => change.comments)
          .map((text) => output.create(`${mq}comment`, { id: randomUUID(), ...about }, output.xml.text(text)))
          .join('');
        const list = commentsOf(transUnit.element);
        if (comments && list) output.append(list, comments);
        else if (comments) output.append(transUnit.element, output.create(`${mq}comments`, {}, comments));
      },
    }),
  };
}
