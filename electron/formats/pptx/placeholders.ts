import type { Inheritance } from '../drawing/part.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, elementsOf, findAll, isTrue } from '../xml/elements.ts';

/** Placeholders whose text in a layout or master goes onto slides. The others show only PowerPoint's prompt. */
const RUNNING = new Set(['hdr', 'ftr', 'dt', 'sldNum']);

interface Placeholder {
  readonly type: string;
  readonly index: string | undefined;
  readonly hasOwnPrompt: boolean;
}

/** What a layout or master hands down: style lists, nearest first. */
export type Template = (placeholder: Placeholder) => XmlElement[];

function placeholderOf(shape: XmlElement): Placeholder | undefined {
  const attributes = childNamed(childNamed(childNamed(shape, 'nvSpPr'), 'nvPr'), 'ph')?.attributes;
  return (
    attributes && {
      type: attributes.type ?? 'body',
      index: attributes.idx,
      hasOwnPrompt: isTrue(attributes.hasCustomPrompt),
    }
  );
}

function familyOf({ type }: Placeholder): string {
  return /^(?:title|ctrTitle)$/.test(type) ? 'title' : RUNNING.has(type) ? type : 'body';
}

/** A layout's, given its master's; or a master's. */
export function templateOf(root: XmlElement, master?: Template): Template {
  const lists = new Map<string | undefined, XmlElement[]>();
  for (const shape of findAll(root, ({ local }) => local === 'sp').reverse()) {
    const placeholder = placeholderOf(shape);
    const body = childNamed(shape, 'txBody');
    if (!placeholder) continue;
    const own = body ? elementsOf(body).filter(({ local }) => local === 'lstStyle') : [];
    lists.set(familyOf(placeholder), own);
    if (master && placeholder.index) lists.set(placeholder.index, own);
  }
  const styles = childNamed(root, 'txStyles');
  return (placeholder) => {
    const family = familyOf(placeholder);
    const style = childNamed(styles, `${RUNNING.has(family) ? 'other' : family}Style`);
    const own = lists.get(placeholder.index) ?? lists.get(family) ?? [];
    return [...own, ...(master?.(placeholder) ?? []), ...(style ? [style] : [])];
  };
}

/** For the shapes of a slide, or with `isTemplate` of a layout or master. */
export function inheritance(template: Template | undefined, isTemplate: boolean): Inheritance {
  return (shape) => {
    const placeholder = placeholderOf(shape);
    if (!placeholder) return [];
    const isShown = !isTemplate || placeholder.hasOwnPrompt || RUNNING.has(placeholder.type);
    return isShown ? (template?.(placeholder) ?? []) : undefined;
  };
}
