import type { Command } from '../commands/command.ts';
import { loadGlossaries } from '../app/files.ts';
import { plainText } from '../editor/runs.ts';
import type { Session } from '../editor/session.svelte.ts';

function insertTerm({ hits, editor }: Session): void {
  const text = plainText(editor?.content ?? []).toLowerCase();
  const unused = hits.find(
    ({ equivalents }) => !equivalents.some((term) => text.includes(term.toLowerCase())),
  );
  editor?.insert((unused ?? hits.at(0))?.equivalents.slice(0, 1) ?? []);
}

export const GLOSSARY_COMMANDS = {
  'insert-term': { title: 'Insert glossary term', shortcut: 'Mod+G', scope: 'segment', run: insertTerm },
  'load-glossary': {
    title: 'Load glossary…',
    scope: 'project',
    run: async ({ project }, app) => loadGlossaries(app, project.id, await tulka.chooseToOpen('glossary')),
  },
} satisfies Record<string, Command>;
