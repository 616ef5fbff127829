import { Fragment, Schema, type Node } from 'prosemirror-model';
import type { Run, Segment, Span, Suggestion, Tag } from '../../../electron/workbench/api.ts';
import { isText, piecesOf, tagLabel, tagName } from '../runs.ts';

/** A stretch of a suggestion's plain text that the glossary changed, and what the model had written there. */
export interface Correction extends Span {
  readonly replaced: string;
  readonly reason: Suggestion['edits'][number]['reason'];
}

const REASONS: Record<Correction['reason'], string> = {
  steered: 'Steered to the glossary’s term.',
  untranslated: 'Put in from the glossary, as it was left untranslated.',
  misspelt: 'Spelt as in the glossary.',
  'other-wording': 'Replaced by the glossary’s term.',
  forbidden: 'Changed, as the glossary forbids that translation.',
  'do-not-translate': 'Kept as in the source, as the glossary says.',
};

export function correctionNote({ reason, replaced }: Pick<Correction, 'reason' | 'replaced'>): string {
  return `${REASONS[reason]} ${replaced.trim() ? `The model wrote “${replaced}”.` : 'The model had left it out.'}`;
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
      attrs: { index: {}, replaced: {}, reason: {} },
      inclusive: false,
      toDOM: ({ attrs }) => ['mark', { class: 'correction', title: correctionNote(attrs as Correction) }],
    },
    unsure: {
      inclusive: false,
      toDOM: () => ['span', { class: 'unsure', title: 'The model is unsure of this word.' }],
    },
  },
});

export function toFragment(
  segment: Segment,
  corrections: readonly Correction[] = [],
  unsure: readonly Span[] = [],
): Fragment {
  return Fragment.fromArray(
    piecesOf(segment, [...corrections, ...unsure]).map(({ run, span }) => {
      if (!isText(run)) return schema.node('tag', run);
      if (span === undefined) return schema.text(run);
      if (span >= corrections.length) return schema.text(run, [schema.mark('unsure')]);
      const { replaced, reason } = corrections[span];
      return schema.text(run, [schema.mark('correction', { index: span, replaced, reason })]);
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
