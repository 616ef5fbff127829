import { leastState } from '../change.ts';
import type { UnitOrigin, UnitState } from '../filter.ts';
import type { XmlElement } from '../xml/document.ts';
import { prefixOf } from '../xml/elements.ts';
import type { Dialect, Rewrite } from './dialect.ts';
import type { Status } from './passage.ts';

const READ = new Map<string | undefined, Status['state']>([
  ['new', 'new'],
  ['needs-translation', 'new'],
  ['translated', 'confirmed'],
  ['signed-off', 'reviewed'],
  ['final', 'reviewed'],
]);
const WRITTEN: Record<UnitState | 'new', string> = {
  new: 'needs-translation',
  draft: 'needs-review-translation',
  confirmed: 'translated',
  reviewed: 'signed-off',
};
const QUALIFIERS: Partial<Record<UnitOrigin, string>> = { machine: 'leveraged-mt', memory: 'leveraged-tm' };

export function plainState(transUnit: XmlElement, target: XmlElement | undefined): Status['state'] {
  const state = READ.get(target?.attributes.state) ?? 'draft';
  return transUnit.attributes.approved === 'yes' && state !== 'reviewed' ? 'confirmed' : state;
}

export function plainStateName(state: UnitState | undefined): string {
  return WRITTEN[state ?? 'new'];
}

/** XLIFF's own state. Other dialects keep it true only where the file has it. */
export function recordPlainState({ transUnit, changes, attributes, targetAttributes }: Rewrite): void {
  const all = [...changes.values()];
  if (!all.some(({ isRevised }) => isRevised)) return;
  const state = leastState(all.map((change) => change.state));
  targetAttributes.state = plainStateName(state);
  if (all.some(({ text }) => text)) {
    const [{ origin }] = all;
    const isShared = origin && all.every((change) => change.origin === origin);
    targetAttributes['state-qualifier'] = isShared ? QUALIFIERS[origin] : undefined;
  }
  if (transUnit.element.attributes.approved === 'yes' && state !== 'reviewed') attributes.approved = 'no';
}

export const PLAIN: Dialect = {
  name: 'XLIFF 1.2',
  heedsBareCodes: true,
  read: (_, plain) => () => plain,
  recorder: (output) => ({
    record(rewrite) {
      recordPlainState(rewrite);
      const all = [...rewrite.changes.values()];
      if (all.every(({ locks }) => locks)) rewrite.attributes.translate = 'no';
      const name = `${prefixOf(rewrite.transUnit.element)}note`;
      for (const comment of all.flatMap(({ comments }) => comments))
        rewrite.after.push(output.create(name, { from: 'Tulka' }, output.xml.text(comment)));
    },
  }),
};
