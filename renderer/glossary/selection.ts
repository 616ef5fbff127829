import type { Span } from '../../electron/workbench/api.ts';
import type { Row } from '../editor/row.svelte.ts';
import type { Session } from '../editor/session.svelte.ts';

/** What is selected in one segment. The spans are in its plain texts. */
export interface Selected {
  readonly row: Row;
  readonly source?: Span;
  readonly target?: Span;
}

/** The length of a source's text up to a point, without the labels of its tags. */
function offsetIn(source: Element, node: Node, offset: number): number {
  const range = new Range();
  range.selectNodeContents(source);
  if (range.comparePoint(node, offset) < 0) return 0;
  if (range.isPointInRange(node, offset)) range.setEnd(node, offset);
  const before = range.cloneContents();
  for (const tag of before.querySelectorAll('.tag')) tag.remove();
  return before.textContent.length;
}

function selectedSource(session: Session): Selected | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  const cell = startContainer.parentElement?.closest<HTMLElement>('[data-source-of]');
  const row = cell && session.rows.byId(Number(cell.dataset.sourceOf));
  const text = cell?.querySelector('.segment');
  if (!row || !text) return undefined;
  const source = {
    start: offsetIn(text, startContainer, startOffset),
    end: offsetIn(text, endContainer, endOffset),
  };
  return { row, source };
}

/** The editor remembers its selection while the mouse makes another in the source, so there can be both. */
export function selectedIn(session: Session): Selected | undefined {
  const { row = session.row, source } = selectedSource(session) ?? {};
  const target = row === session.row ? session.editor?.selection : undefined;
  return row && { row, source, target: target && target.start < target.end ? target : undefined };
}
