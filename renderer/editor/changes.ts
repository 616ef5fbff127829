import { redo, undo, undoDepth } from 'prosemirror-history';
import type { Command } from 'prosemirror-state';
import type { Api } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { counted } from '../text/format.ts';
import type { Session } from './session.svelte.ts';

type ChangeName = Parameters<Api['changeSelection']>[0]['change'];

const OUTCOMES: Record<ChangeName, string> = {
  Confirm: 'confirmed',
  Review: 'marked as reviewed',
  'Back to draft': 'set back to draft',
  Lock: 'locked',
  Unlock: 'unlocked',
  'Copy source': 'filled with the source',
  Clear: 'cleared',
};

/** Changes the selected segments, or else the one under the cursor. */
export async function changeSelected(session: Session, app: App, change: ChangeName): Promise<void> {
  const { numbers } = session.selection;
  const selection = session.outline.excerptsOf(numbers.size > 0 ? numbers : [session.number]);
  const changed = await session.change((api, projectId) =>
    api.changeSelection({ projectId, selection, change }),
  );
  const left = numbers.size - changed;
  if (numbers.size > 0)
    app.notices.tell(
      `${counted(changed, 'segment')} ${OUTCOMES[change]}.${left > 0 ? ` ${counted(left, 'other')} did not change.` : ''}`,
    );
  else if (changed === 0 && session.row?.lockedInFile)
    app.notices.tell('This segment is locked in its file.');
}

/** Whether the active editor could do it. */
function inEditor({ editor }: Session, command: Command): boolean {
  let done = false;
  editor?.apply((...given) => (done = command(...given)));
  return done;
}

async function reverse(session: Session, app: App, way: 'undo' | 'redo'): Promise<void> {
  const reversal = await session.change((api, projectId) => api[way]({ projectId }));
  if (!reversal) return app.notices.tell(`There is nothing to ${way}.`);
  const { name, segments, place } = reversal;
  const isWide = segments > 1 && name !== 'Confirm' && name !== 'Review';
  if (!isWide || name === 'Split' || name === 'Merge') await session.goTo(place);
  if (name !== 'Typing')
    app.notices.tell(
      `${way === 'undo' ? 'Undone' : 'Redone'}: ${name}${segments > 1 ? `, ${counted(segments, 'segment')}` : ''}.`,
    );
}

/**
 * The editor takes back typing a little at a time. The last of it is left to the workbench, which is first given all
 * of it again: so the status comes back too, and Redo finds the whole text however far Undo goes.
 */
export function undoLast(session: Session, app: App): Promise<void> | undefined {
  if (inEditor(session, (state, dispatch) => undoDepth(state) > 1 && undo(state, dispatch))) return undefined;
  while (inEditor(session, redo));
  return reverse(session, app, 'undo');
}

export function redoLast(session: Session, app: App): Promise<void> | undefined {
  return inEditor(session, redo) ? undefined : reverse(session, app, 'redo');
}

/** In all that passes the filter, or in the segment under the cursor, which then moves on. */
export async function replaceFound(session: Session, app: App, reach: 'all' | 'here'): Promise<void> {
  const { finder, row } = session;
  const { filter: wanted, replacement } = finder;
  if (!wanted?.search || (reach === 'here' && !row)) return;
  const filter = {
    ...wanted,
    search: wanted.search,
    ...(reach === 'here' && row && { segmentIds: [row.id] }),
  };
  const { changed, locked } = await session.change((api, projectId) =>
    api.replaceText({ projectId, filter, replacement }),
  );
  if (reach === 'here') return session.goBy(1);
  const passed = locked > 0 ? ` ${counted(locked, 'locked segment')} did not change.` : '';
  app.notices.tell(`Replaced in ${counted(changed, 'segment')}.${passed}`);
}
