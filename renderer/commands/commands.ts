import type { App, Screen } from '../app/app.svelte.ts';
import { askWhichMemory, chooseDocuments, loadGlossaries } from '../app/files.ts';
import { insertNextTag, replaceAll, undoCorrection } from '../editor/prose/edits.ts';
import { plainText } from '../editor/runs.ts';
import type { Session } from '../editor/session.svelte.ts';
import type { RetrainingView, Settings } from '../../electron/workbench/api.ts';

type Outcome = void | Promise<void>;

/**
 * A `segment` command takes its turn among the keys typed in the editor; a `project` command needs one open;
 * a `retraining` command needs the current memory's to be in one of its `states`.
 */
type Command = { readonly title: string; readonly shortcut?: string; readonly repeats?: true } & (
  | { readonly scope: 'app'; run(app: App): Outcome }
  | { readonly scope: 'project' | 'segment'; run(session: Session, app: App): Outcome }
  | {
      readonly scope: 'retraining';
      readonly states: readonly (RetrainingView['state'] | undefined)[];
      run(memoryId: number, app: App): Promise<unknown>;
    }
);

async function show(screen: Screen, app: App): Promise<void> {
  if (app.session?.busy) await app.session.idle();
  if (screen === 'memory' && app.screen === 'editor') app.memories.chosenId = app.memories.currentId;
  app.screen = screen;
}

function theme(name: Settings['theme'], title: string): Command {
  return { title, scope: 'app', run: async (app) => void (await app.api.changeSettings({ theme: name })) };
}

function insertTerm({ hits, editor }: Session): void {
  const text = plainText(editor?.content ?? []).toLowerCase();
  const unused = hits.find(
    ({ equivalents }) => !equivalents.some((term) => text.includes(term.toLowerCase())),
  );
  editor?.insert((unused ?? hits.at(0))?.equivalents.slice(0, 1) ?? []);
}

/** Every command of the window. The keyboard, the menus, the palette and the hints all read this table. */
const TABLE = {
  confirm: {
    title: 'Confirm and go on',
    shortcut: 'Mod+Enter',
    scope: 'segment',
    run: (session) => session.confirm(),
  },
  next: {
    title: 'Next segment',
    shortcut: 'Mod+ArrowDown',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goToNumber(session.number + 1),
  },
  previous: {
    title: 'Previous segment',
    shortcut: 'Mod+ArrowUp',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goToNumber(session.number - 1),
  },
  'next-unconfirmed': {
    title: 'Next unconfirmed segment',
    shortcut: 'Mod+U',
    scope: 'segment',
    run: (session) => session.goToUnconfirmed(),
  },
  first: {
    title: 'First segment',
    shortcut: 'Mod+Home',
    scope: 'segment',
    run: (session) => session.goToNumber(1),
  },
  last: {
    title: 'Last segment',
    shortcut: 'Mod+End',
    scope: 'segment',
    run: (session) => session.goToNumber(session.outline.segments),
  },
  'copy-source': {
    title: 'Copy source',
    shortcut: 'Mod+Shift+S',
    scope: 'segment',
    run: ({ row, editor }) => row && editor?.apply(replaceAll(row.source)),
  },
  'insert-tag': {
    title: 'Insert next tag',
    shortcut: 'Mod+T',
    scope: 'segment',
    run: ({ row, editor }) => row && editor?.apply(insertNextTag(row.source)),
  },
  'take-suggestion': {
    title: 'Take suggestion',
    shortcut: 'Mod+Shift+M',
    scope: 'segment',
    run: ({ row, editor }) =>
      row?.suggestion && editor?.apply(replaceAll(row.suggestion.target, row.suggestion.edits)),
  },
  'take-match': {
    title: 'Take memory match, or the next one',
    shortcut: 'Mod+R',
    scope: 'segment',
    run: (session) => session.takeNextMatch(),
  },
  'insert-term': { title: 'Insert glossary term', shortcut: 'Mod+G', scope: 'segment', run: insertTerm },
  'undo-correction': {
    title: 'Undo glossary correction',
    shortcut: 'Mod+Shift+G',
    scope: 'segment',
    run: ({ editor }) => editor?.apply(undoCorrection()),
  },
  'open-documents': { title: 'Open documents…', shortcut: 'Mod+O', scope: 'app', run: chooseDocuments },
  'load-glossary': {
    title: 'Load glossary…',
    scope: 'project',
    run: async ({ project }, app) => loadGlossaries(app, project.id, await tulka.chooseToOpen('glossary')),
  },
  'project-settings': {
    title: 'Project settings: memory, suggestions and learning…',
    scope: 'project',
    run: (_, app) => void (app.dialog = { name: 'project-settings' }),
  },
  'import-memory': {
    title: 'Import memory (TMX or TSV)…',
    scope: 'app',
    run: async (app) => askWhichMemory(app, await tulka.chooseToOpen('memory')),
  },
  'new-memory': {
    title: 'New memory…',
    scope: 'app',
    run: (app) => void (app.dialog = { name: 'add-memory', paths: [] }),
  },
  retrain: {
    title: 'Retrain',
    scope: 'retraining',
    states: [undefined],
    run: (memoryId, app) => show('memory', app).then(() => app.api.retrain({ memoryId })),
  },
  'pause-retraining': {
    title: 'Pause retraining',
    scope: 'retraining',
    states: ['running'],
    run: (memoryId, app) => app.api.pauseRetraining({ memoryId }),
  },
  'resume-retraining': {
    title: 'Resume retraining',
    scope: 'retraining',
    states: ['paused', 'failed'],
    run: (memoryId, app) => app.api.resumeRetraining({ memoryId }),
  },
  export: {
    title: 'Export…',
    shortcut: 'Mod+E',
    scope: 'project',
    async run(session, app) {
      await session.flush();
      if (session.project.documents.length > 0) app.dialog = { name: 'export' };
      else app.notices.tell('There is nothing to export. Add a document first.');
    },
  },
  'show-projects': {
    title: 'Go to Projects',
    shortcut: 'Mod+1',
    scope: 'app',
    run: (app) => show('projects', app),
  },
  'show-editor': {
    title: 'Go to Editor',
    shortcut: 'Mod+2',
    scope: 'project',
    run: (_, app) => show('editor', app),
  },
  'show-models': {
    title: 'Go to Models',
    shortcut: 'Mod+3',
    scope: 'app',
    run: (app) => show('models', app),
  },
  'show-memory': {
    title: 'Go to Memory',
    shortcut: 'Mod+4',
    scope: 'app',
    run: (app) => show('memory', app),
  },
  'show-shortcuts': {
    title: 'Commands',
    shortcut: 'Mod+K',
    scope: 'app',
    run: (app) => void (app.dialog = { name: 'palette' }),
  },
  'theme-light': theme('light', 'Use the light theme'),
  'theme-dark': theme('dark', 'Use the dark theme'),
  'theme-system': theme('system', 'Follow the system’s theme'),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;
export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export function isAvailable(app: App, id: CommandId): boolean {
  const command = COMMANDS[id];
  const { currentId, retrainings } = app.memories;
  if (command.scope === 'retraining')
    return currentId !== undefined && command.states.includes(retrainings.get(currentId)?.state);
  if (command.scope === 'segment') return app.screen === 'editor' && app.session?.row !== undefined;
  return command.scope === 'app' || app.session !== undefined;
}

export function runCommand(app: App, id: CommandId): void {
  const command = COMMANDS[id];
  const { session } = app;
  const memoryId = app.memories.currentId;
  if (command.scope === 'app') void command.run(app);
  else if (command.scope === 'retraining') void (memoryId && command.run(memoryId, app));
  else if (!session || !isAvailable(app, id)) app.notices.tell('Open a project first.');
  else if (command.scope === 'project') void command.run(session, app);
  else session.run(() => command.run(session, app));
}
