import { changeOf, isTouched } from '../change.ts';
import type { UnitTarget } from '../filter.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, contentOf } from '../xml/elements.ts';
import { Splicer } from '../xml/splicer.ts';
import type { Rewrite } from './dialect.ts';
import type { Output } from './output.ts';
import { withSubs, type Passage } from './passage.ts';
import type { TransUnit } from './trans-unit.ts';

/** Nothing if the targets leave the unit as it is. */
export function planRewrite(
  transUnit: TransUnit,
  targets: ReadonlyMap<string, UnitTarget>,
  output: Output,
): Rewrite | undefined {
  const changes = new Map(
    withSubs(transUnit.passages).flatMap((passage) =>
      passage.unit ? [[passage, changeOf(passage.unit, targets)]] : [],
    ),
  );
  if (!changes.values().some(isTouched)) return undefined;
  const { source, target } = transUnit;
  const needsSpace = changes.values().some(({ text }) => output.needsSpace(text));
  return {
    transUnit,
    changes,
    copies: new Splicer(output.text),
    attributes: {},
    targetAttributes: needsSpace && !(target ?? source).preservesSpace ? { 'xml:space': 'preserve' } : {},
    wrappers: new Map(),
    before: [],
    after: [],
  };
}

export function writeTransUnit(rewrite: Rewrite, output: Output): void {
  const { transUnit, changes, attributes, targetAttributes, wrappers, before, after } = rewrite;
  const { element, source, target } = transUnit;
  output.setAttributes(element, attributes);
  const isRewritten = wrappers.size > 0 || changes.values().some(({ isRevised }) => isRevised);
  const kept = target ? [output.slice(target)] : [];
  const own = isRewritten
    ? [output.target(transUnit, targetContent(rewrite, output), targetAttributes)]
    : kept;
  const place = target ?? childNamed(element, 'seg-source') ?? source;
  const elements = [...(target ? [] : [output.slice(place)]), ...before, ...own, ...after];
  output.replace(place, elements.join(output.leadOf(place)));
}

function targetContent({ transUnit, changes, copies, wrappers }: Rewrite, output: Output): string {
  const { source, target, passages } = transUnit;
  const bare = (passage: Passage): string => {
    const text = changes.get(passage)?.text;
    if (text) return output.content(passage, text, { copy: (extent) => copies.render(extent) });
    // An untranslated segment stays empty, unless its codes carry text.
    const isCopied = !passage.unit || passage.subs.length > 0 || passage.source.local === 'sub';
    const isBlank = !passage.target?.children.some((child) => typeof child !== 'string' || /\S/.test(child));
    const kept = isCopied && isBlank ? passage.source : passage.target;
    return kept ? copies.render(contentOf(kept)) : '';
  };
  const whole = (passage: Passage): string => {
    const content = bare(passage);
    return wrappers.get(passage)?.(content) ?? content;
  };
  const place = (passage: Passage, element: XmlElement): void =>
    copies.replace(element, () => output.xml.element(element, whole(passage)));

  for (const sub of withSubs(passages.flatMap(({ subs }) => subs))) place(sub, sub.target ?? sub.source);
  if (passages[0].source === source) return whole(passages[0]);
  const frame = target && passages.every((passage) => passage.target) ? target : source;
  for (const passage of passages) place(passage, (frame === target && passage.target) || passage.source);
  return copies.render(contentOf(frame));
}
