import { closeHistory } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { TextSelection, type Command } from 'prosemirror-state';
import type { Segment } from '../../../electron/workbench/api.ts';
import { isText, missingTags, tagName } from '../runs.ts';
import { schema, toFragment, toSegment, type Correction } from './schema.ts';

/** Replaces the whole target, as one step of undo. */
export function replaceAll(segment: Segment, corrections?: readonly Correction[]): Command {
  return (state, dispatch) => {
    const tr = state.tr.replaceWith(0, state.doc.content.size, toFragment(segment, corrections));
    dispatch?.(closeHistory(tr.setSelection(TextSelection.atEnd(tr.doc))));
    return true;
  };
}

/**
 * Replaces the selection. Only those of the source's tags that the target then lacks go in,
 * and line breaks become spaces unless the source has some.
 */
export function insert(runs: Segment, source: Segment): Command {
  const multiline = source.some((run) => isText(run) && run.includes('\n'));
  return (state, dispatch) => {
    const tr = state.tr.deleteSelection();
    const wanted = new Set(missingTags(source, toSegment(tr.doc.content)).map(tagName));
    const fitting = runs
      .map((run) => (isText(run) ? withoutControls(run, multiline) : run))
      .filter((run) => (isText(run) ? run !== '' : wanted.delete(tagName(run))));
    if (fitting.length === 0) return false;
    const { from } = tr.selection;
    const content = toFragment(fitting);
    tr.insert(from, content).setSelection(TextSelection.create(tr.doc, from + content.size));
    dispatch?.(tr.scrollIntoView());
    return true;
  };
}

/** Tags that stood inside the word go after it. */
export function replaceWord(from: number, to: number, text: string): Command {
  return (state, dispatch) => {
    const tr = state.tr.replaceWith(from, to, schema.text(text));
    state.doc
      .slice(from, to)
      .content.forEach((node) => void (node.isText || tr.insert(tr.mapping.map(to), node)));
    dispatch?.(closeHistory(tr.setSelection(TextSelection.create(tr.doc, from + text.length))));
    return true;
  };
}

function withoutControls(text: string, multiline: boolean): string {
  const lines = text.split(/\r\n|[\n\v\f\r]/).map((line) => line.replace(/[^\P{Cc}\t]/gu, ''));
  return multiline ? lines.join('\n') : lines.filter((line) => line !== '').join(' ');
}

/** Puts the next missing tag at the caret. If it opens a pair, a selection is enclosed in the pair. */
export function insertNextTag(source: Segment): Command {
  return (state, dispatch) => {
    const missing = missingTags(source, toSegment(state.doc.content));
    const next = missing.at(0);
    if (!next) return false;
    const { from, to, empty } = state.selection;
    const partner = missing.find(
      ({ kind, id }) => next.kind === 'open' && kind === 'close' && id === next.id,
    );
    const tr = state.tr;
    if (partner && !empty) tr.insert(to, toFragment([partner]));
    tr.insert(next.kind === 'close' ? to : from, toFragment([next]));
    const caret = to + tr.doc.content.size - state.doc.content.size;
    dispatch?.(tr.setSelection(TextSelection.create(tr.doc, caret)).scrollIntoView());
    return true;
  };
}

/** Where each correction that is still in the text lies, by its index. A tag may cut one in several parts. */
export type CorrectionsInText = ReadonlyMap<number, readonly Correction[]>;

export function correctionsIn(doc: Node): CorrectionsInText {
  const found = new Map<number, Correction[]>();
  doc.forEach((node, start) => {
    if (!node.isText) return;
    for (const { attrs } of node.marks.filter(({ type }) => type === schema.marks.correction)) {
      const part = { start, end: start + node.nodeSize, replaced: attrs.replaced, reason: attrs.reason };
      found.set(attrs.index, [...(found.get(attrs.index) ?? []), part]);
    }
  });
  return found;
}

/** Puts back what the model wrote in place of a correction: by default, the first that is left. */
export function undoCorrection(index?: number): Command {
  return (state, dispatch) => {
    const corrections = correctionsIn(state.doc);
    const parts = index === undefined ? corrections.values().next().value : corrections.get(index);
    if (!parts) return false;
    const tr = state.tr;
    for (const { start, end } of parts.toReversed()) tr.delete(start, end);
    const [{ start, replaced }] = parts;
    if (replaced !== '') tr.insert(start, schema.text(replaced));
    dispatch?.(closeHistory(tr));
    return true;
  };
}
