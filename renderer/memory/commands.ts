import type { App } from '../app/app.svelte.ts';
import { askWhichMemory } from '../app/files.ts';
import type { Command } from '../commands/command.ts';
import type { Session } from '../editor/session.svelte.ts';
import AddMemory from './AddMemory.svelte';
import Align from './Align.svelte';
import Concordance from './Concordance.svelte';
import ProjectMemories from './ProjectMemories.svelte';

/** For the selected text, in the language that it is marked as. */
function searchSelection(session: Session, app: App): void {
  const selection = getSelection();
  const copy = selection?.rangeCount ? selection.getRangeAt(0).cloneContents() : undefined;
  for (const tag of copy?.querySelectorAll('.tag') ?? []) tag.remove();
  const search = copy?.textContent.trim().replace(/\s+/g, ' ').slice(0, 1000) ?? '';
  const start = selection?.anchorNode;
  const language = (start instanceof Element ? start : start?.parentElement)
    ?.closest('[lang]')
    ?.getAttribute('lang');
  app.open(Concordance, {
    session,
    search,
    side: search && language === session.project.to ? 'target' : 'source',
  });
}

async function startAligning(app: App): Promise<void> {
  await app.show('memory');
  if (app.memories.review) app.notices.tell('Add or discard this alignment first.');
  else app.open(Align, {});
}

export const MEMORY_COMMANDS = {
  'take-match': {
    title: 'Take memory match, or the next one',
    menu: 'segment',
    shortcut: 'Mod+R',
    scope: 'segment',
    run: (session, app) => app.memories.matches.takeNext(session),
  },
  concordance: {
    title: 'Concordance…',
    menu: 'tools',
    shortcut: 'F3',
    scope: 'project',
    run: searchSelection,
  },
  'project-memories': {
    title: 'Memories of this project…',
    menu: 'tools',
    scope: 'project',
    run: ({ project }, app) => app.open(ProjectMemories, { project }),
  },
  'import-memory': {
    title: 'Import memory…',
    menu: 'file',
    scope: 'app',
    run: async (app) => askWhichMemory(app, await tulka.chooseToOpen('memory')),
  },
  'export-memory': {
    title: 'Export memory as TMX…',
    menu: 'file',
    scope: 'app',
    run: (app) => app.memories.export(),
  },
  'align-documents': {
    title: 'Align a document with its translation…',
    menu: 'tools',
    scope: 'app',
    run: startAligning,
  },
  'new-memory': {
    title: 'New memory…',
    scope: 'app',
    run: (app) => app.open(AddMemory, { paths: [] }),
  },
  retrain: {
    title: 'Retrain',
    scope: 'retraining',
    states: [undefined],
    run: (memoryId, app) => app.show('memory').then(() => app.api.retrain({ memoryId })),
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
} satisfies Record<string, Command>;
