import { segmentOf, type Run, type Segment } from '../segment.ts';
import { tidyTags, type TidyUnit } from '../tidy-tags.ts';
import { legalText } from '../xml/markup.ts';
import { hasText, type Container, type Content, type Text } from './content.ts';
import type { Markup, PartEditor } from './editor.ts';
import { baseLook, looksOf, type Look, type Properties } from './looks.ts';

/** What a raw tag stands for. The text inside a pair is to look like its `model`. */
interface Meaning<T extends Text> {
  readonly model?: T;
  readonly container?: Container<T>;
  readonly markup?: Markup;
}

/** A paragraph's content as a segment with few tags. */
export interface Tagged<T extends Text> {
  readonly tags: TidyUnit;
  /** By raw tag number. The first is for the paragraph itself. */
  readonly meanings: readonly Meaning<T>[];
}

/** Merges texts that look alike. Nothing if there is no text to translate. */
export function tagContent<T extends Text>(
  content: readonly Content<T>[],
  propertiesOf: Properties<T>,
): Tagged<T> | undefined {
  if (!hasText(content)) return undefined;
  const meanings: Meaning<T>[] = [];
  const markers = new Set<number>();
  const runs: Run[] = [];

  const add = (nodes: readonly Content<T>[], container?: Container<T>): void => {
    const looks = looksOf(nodes, propertiesOf);
    const base = baseLook(looks);
    const id = meanings.push({ model: base?.model, container }) - 1;
    if (container) runs.push({ kind: 'open', id });
    let stretch: { look: Look<T>; id: number; end: number } | undefined;
    const endStretch = (): void => {
      if (stretch) runs.splice(stretch.end, 0, { kind: 'close', id: stretch.id });
      stretch = undefined;
    };
    for (const [index, node] of nodes.entries()) {
      if (node.kind === 'container') {
        endStretch();
        add(node.children, node);
      } else if (node.kind === 'text') {
        const look = looks[index] as Look<T>;
        if (look !== stretch?.look) endStretch();
        if (look !== base && !stretch) {
          stretch = { look, id: meanings.push({ model: node }) - 1, end: 0 };
          runs.push({ kind: 'open', id: stretch.id });
        }
        runs.push(node.text);
        if (stretch) stretch.end = runs.length;
      } else {
        const id = meanings.push({ markup: node.markup }) - 1;
        if (node.kind === 'marker') markers.add(id);
        runs.push({ kind: 'standalone', id });
      }
    }
    endStretch();
    if (container) runs.push({ kind: 'close', id });
  };
  add(content);
  return { tags: tidyTags(segmentOf(runs), { invisible: markers, ordered: markers }), meanings };
}

/** The markup for any target. `writeText` gets text that XML can hold, and the source's text to look like. */
export function writeTagged<T extends Text>(
  editor: PartEditor,
  { tags, meanings }: Tagged<T>,
  target: Segment,
  writeText: (text: string, model: T | undefined) => string,
): string {
  const open = [meanings[0]];
  const used = new Set<number>();
  const fits = ({ isLink }: Container<T>, id: number): boolean =>
    isLink ? !open.some(({ container }) => container?.isLink) : !used.has(id);
  return tags
    .expand(target)
    .map((run) => {
      if (typeof run === 'string') {
        const text = legalText(run).replace(/\r\n?/g, '\n');
        return text && writeText(text, open.findLast(({ model }) => model)?.model);
      }
      const { model, markup, container: wanted } = meanings[run.id];
      if (run.kind === 'standalone') return editor.render(markup);
      if (run.kind === 'close') return editor.render(open.pop()?.container?.close);
      const container = wanted && fits(wanted, run.id) ? wanted : undefined;
      used.add(run.id);
      open.push({ model, container });
      return editor.render(container?.open);
    })
    .join('');
}
