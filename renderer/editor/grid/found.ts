import type { Span } from '../../../electron/workbench/api.ts';

/** Painted over the text, so that the editor's own elements are left alone. */
const FOUND = new Highlight();
CSS.highlights.set('found', FOUND);

function textNodesOf(segment: Element): Text[] {
  const walker = document.createTreeWalker(segment, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes.filter((node) => !node.parentElement?.closest('.tag, .ProseMirror-widget'));
}

/** Highlights spans of the plain text that an element shows. Returns a function that takes that back. */
export function highlight(segment: Element, spans: readonly Span[]): () => void {
  let offset = 0;
  const ranges = textNodesOf(segment).flatMap((node) => {
    const from = offset;
    offset += node.length;
    return spans
      .filter(({ start, end }) => start < offset && end > from)
      .map(({ start, end }) => {
        const range = new Range();
        range.setStart(node, Math.max(start - from, 0));
        range.setEnd(node, Math.min(end, offset) - from);
        return range;
      });
  });
  for (const range of ranges) FOUND.add(range);
  return () => ranges.forEach((range) => FOUND.delete(range));
}
