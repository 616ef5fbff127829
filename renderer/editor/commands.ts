import { tick } from 'svelte';
import type { App } from '../app/app.svelte.ts';
import type { Command } from '../commands/command.ts';
import { changeSelected, redoLast, undoLast } from './changes.ts';
import GoTo from './GoTo.svelte';
import { insertNextTag, replaceAll } from './prose/edits.ts';
import { missingTags } from './runs.ts';
import type { DockTab, Session } from './session.svelte.ts';
import Split from './Split.svelte';

const isMany = ({ selection }: Session): boolean => selection.numbers.size > 0;

/** Once it is on screen, gives the keyboard to the first thing in a part of the editor that takes it. */
async function enter(app: App, part: string): Promise<void> {
  await app.show('editor');
  await app.session?.idle();
  await tick();
  const field = document.querySelector<HTMLElement>(`#${part} [data-first]`) ?? document.getElementById(part);
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

function find(session: Session, app: App, mode: 'find' | 'replace'): void {
  const selected = getSelection();
  const text = selected?.anchorNode?.parentElement?.closest('.segment') && selected.toString();
  if (text) session.finder.search.text = text;
  session.finder.mode = mode;
  void enter(app, 'find');
}

function openDock(session: Session, app: App, tab: DockTab): Promise<void> {
  session.dock = tab;
  return enter(app, 'dock');
}

export const EDITING_COMMANDS = {
  confirm: {
    title: 'Confirm and go on',
    menu: 'segment',
    shortcut: 'Mod+Enter',
    scope: 'segment',
    run: (session, app) =>
      isMany(session) ? changeSelected(session, app, 'Confirm') : session.confirm('confirmed'),
  },
  review: {
    title: 'Mark as reviewed and go on',
    menu: 'segment',
    shortcut: 'Mod+Shift+Enter',
    scope: 'segment',
    run: (session, app) =>
      isMany(session) ? changeSelected(session, app, 'Review') : session.confirm('reviewed'),
  },
  'back-to-draft': {
    title: 'Set back to draft',
    menu: 'segment',
    scope: 'segment',
    run: (session, app) => changeSelected(session, app, 'Back to draft'),
  },
  next: {
    title: 'Next segment',
    menu: 'go',
    shortcut: 'Mod+ArrowDown',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goBy(1),
  },
  previous: {
    title: 'Previous segment',
    menu: 'go',
    shortcut: 'Mod+ArrowUp',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goBy(-1),
  },
  'next-unconfirmed': {
    title: 'Next unconfirmed segment',
    menu: 'go',
    shortcut: 'Mod+U',
    scope: 'segment',
    run: (session) => session.goToUnconfirmed(),
  },
  first: {
    title: 'First segment',
    menu: 'go',
    shortcut: 'Mod+Home',
    scope: 'segment',
    run: (session) => session.goToNumber(session.outline.shown.at(0)),
  },
  last: {
    title: 'Last segment',
    menu: 'go',
    shortcut: 'Mod+End',
    scope: 'segment',
    run: (session) => session.goToNumber(session.outline.shown.at(-1)),
  },
  'go-to': {
    title: 'Go to segment…',
    menu: 'go',
    shortcut: 'Mod+L',
    scope: 'segment',
    run: (session, app) => app.open(GoTo, { session }),
  },
  'copy-source': {
    title: 'Copy source',
    menu: 'segment',
    shortcut: 'Mod+Shift+S',
    scope: 'segment',
    run: (session, app) =>
      isMany(session)
        ? changeSelected(session, app, 'Copy source')
        : session.row && session.editor?.apply(replaceAll(session.row.source)),
  },
  'clear-target': {
    title: 'Clear target',
    menu: 'segment',
    scope: 'segment',
    run: (session, app) => changeSelected(session, app, 'Clear'),
  },
  'insert-tag': {
    title: 'Insert next tag',
    menu: 'segment',
    shortcut: 'Mod+T',
    scope: 'segment',
    run({ row, editor }) {
      if (!row || !editor) return;
      const first = missingTags(row.source, []).at(0);
      // Like a letter, a tag begins a translation of one's own.
      if (first && editor.givesWay) editor.insert([first]);
      else editor.apply(insertNextTag(row.source));
    },
  },
  split: {
    title: 'Split segment…',
    menu: 'segment',
    shortcut: 'Mod+Shift+J',
    scope: 'segment',
    run: (session, app) => session.row && app.open(Split, { session, row: session.row }),
  },
  merge: {
    title: 'Merge with next segment',
    menu: 'segment',
    shortcut: 'Mod+J',
    scope: 'segment',
    run(session) {
      const segmentId = session.row?.id;
      return segmentId ? session.change((api) => api.mergeSegment({ segmentId })) : undefined;
    },
  },
  lock: {
    title: 'Lock or unlock',
    menu: 'segment',
    shortcut: 'Mod+Shift+L',
    scope: 'segment',
    run: (session, app) => changeSelected(session, app, session.row?.locked ? 'Unlock' : 'Lock'),
  },
  undo: { title: 'Undo', menu: 'edit', shortcut: 'Mod+Z', scope: 'segment', run: undoLast },
  redo: { title: 'Redo', menu: 'edit', shortcut: 'Mod+Y', scope: 'segment', run: redoLast },
  'select-next': {
    title: 'Select the next segment too',
    menu: 'edit',
    shortcut: 'Mod+Shift+ArrowDown',
    repeats: true,
    scope: 'segment',
    run: (session) => session.selectTo(session.outline.beside(session.number, 1)),
  },
  'select-previous': {
    title: 'Select the previous segment too',
    menu: 'edit',
    shortcut: 'Mod+Shift+ArrowUp',
    repeats: true,
    scope: 'segment',
    run: (session) => session.selectTo(session.outline.beside(session.number, -1)),
  },
  'select-segments': {
    title: 'Select all segments shown',
    menu: 'edit',
    shortcut: 'Mod+Shift+A',
    scope: 'segment',
    run: ({ selection, outline }) => selection.select(outline.shown),
  },
  find: {
    title: 'Find and filter',
    menu: 'edit',
    shortcut: 'Mod+F',
    scope: 'segment',
    run: (session, app) => find(session, app, 'find'),
  },
  replace: {
    title: 'Find and replace',
    menu: 'edit',
    shortcut: 'Mod+H',
    scope: 'segment',
    run: (session, app) => find(session, app, 'replace'),
  },
  comment: {
    title: 'Comment on segment',
    menu: 'segment',
    shortcut: 'Mod+Shift+N',
    scope: 'project',
    run: (session, app) => openDock(session, app, 'comments'),
  },
  history: {
    title: 'Segment history',
    menu: 'segment',
    shortcut: 'Mod+Shift+H',
    scope: 'project',
    run: (session, app) => openDock(session, app, 'history'),
  },
  'show-files': {
    title: 'Files of the project',
    menu: 'view',
    scope: 'project',
    run: (session, app) => openDock(session, app, 'files'),
  },
} satisfies Record<string, Command>;
