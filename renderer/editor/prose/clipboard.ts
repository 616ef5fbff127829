import type { EditorView } from 'prosemirror-view';
import type { Segment } from '../../../electron/workbench/api.ts';
import { plainText } from '../runs.ts';
import { insert } from './edits.ts';
import { toSegment } from './schema.ts';

/** Carries tags from one place in Tulka to another. Other programs get, and give, plain text only. */
const RUNS = 'application/x-tulka-runs';

export function copy(view: EditorView, event: ClipboardEvent): boolean {
  const { state } = view;
  if (state.selection.empty) return false;
  const runs = toSegment(state.doc.content.cut(state.selection.from, state.selection.to));
  event.preventDefault();
  event.clipboardData?.setData('text/plain', plainText(runs));
  event.clipboardData?.setData(RUNS, JSON.stringify(runs));
  if (event.type === 'cut' && view.editable) view.dispatch(state.tr.deleteSelection());
  return true;
}

export function paste(view: EditorView, event: ClipboardEvent, source: Segment): boolean {
  event.preventDefault();
  const tagged = event.clipboardData?.getData(RUNS);
  const runs: Segment = tagged ? JSON.parse(tagged) : [event.clipboardData?.getData('text/plain') ?? ''];
  if (view.editable) insert(runs, source)(view.state, view.dispatch);
  return true;
}
