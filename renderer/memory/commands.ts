import type { Command } from '../commands/command.ts';
import { askWhichMemory } from '../app/files.ts';
import AddMemory from './AddMemory.svelte';

export const MEMORY_COMMANDS = {
  'take-match': {
    title: 'Take memory match, or the next one',
    shortcut: 'Mod+R',
    scope: 'segment',
    run: (session) => session.takeNextMatch(),
  },
  'import-memory': {
    title: 'Import memory (TMX or TSV)…',
    scope: 'app',
    run: async (app) => askWhichMemory(app, await tulka.chooseToOpen('memory')),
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
