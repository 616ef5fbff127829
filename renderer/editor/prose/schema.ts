import { Fragment, Schema, type Node } from 'prosemirror-model';
import type { Run, Segment, Span, Tag } from '../../../electron/workbench/api.ts';
import { isText, piecesOf, tagLabel, tagName } from '../runs.ts';

/** A stretch of a suggestion's plain text that the glossary changed, and what the model had written there. */
export interface Correction extends Span {
  readonly replaced: string;
}

export function correctionNote(replaced: string): string {
  return `Corrected from the glossary. The model wrote “${replaced}”.`;
}

/** The document is one line of text and tags. Corrections are marks, so they follow edits and come back on undo. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'inline*', whitespace: 'pre' },
    text: { group: 'inline' },
    tag: {
      group: 'inline',
      inline: true,
      atom: true,
      selectable: false,
      attrs: { kind: {}, id: {} },
      toDOM(node) {
        const tag = node.attrs as Tag;
        const attributes = { class: 'tag', role: 'img', 'aria-label': tagName(tag), 'data-kind': tag.kind };
        return ['span', attributes, tagLabel(tag)];
      },
    },
  },
  marks: {
    correction: {
      attrs: { index: {}, replaced: {} },
      inclusive: false,
      toDOM: ({ attrs }) => ['mark', { class: 'correction', title: correctionNote(attrs.replaced) }],
    },
  },
});

export function toFragment(segment: Segment, corrections: readonly Correction[] = []): Fragment {
  return Fragment.fromArray(
    piecesOf(segment, corrections).map(({ run, span }) => {
      if (!isText(run)) return schema.node('tag', run);
      if (span === undefined) return schema.text(run);
      return schema.text(run, [
        schema.mark('correction', { index: span, replaced: corrections[span].replaced }),
      ]);
    }),
  );
}

export function toSegment(fragment: Fragment): Segment {
  const runs: Run[] = [];
  fragment.forEach(({ text, attrs }: Node) => {
    const last = runs.at(-1);
    if (text === undefined) runs.push({ kind: attrs.kind, id: attrs.id });
    else if (typeof last === 'string') runs[runs.length - 1] = last + text;
    else runs.push(text);
  });
  return runs;
}
