import type { App } from '../app/app.svelte.ts';
import { APP_COMMANDS } from '../app/commands.ts';
import { CHECK_COMMANDS } from '../checks/commands.ts';
import { EDITING_COMMANDS } from '../editor/commands.ts';
import { EXCHANGE_COMMANDS } from '../exchange/commands.ts';
import { GLOSSARY_COMMANDS } from '../glossary/commands.ts';
import { MEMORY_COMMANDS } from '../memory/commands.ts';
import { PROJECT_COMMANDS } from '../projects/commands.ts';
import { SUGGESTION_COMMANDS } from '../suggestions/commands.ts';
import { TYPOGRAPHY_COMMANDS } from '../typography/commands.ts';
import type { Command, Menu } from './command.ts';
import { onPlatform } from './keys.ts';
import { PRESETS } from './presets.ts';

export const AREAS = [
  EDITING_COMMANDS,
  SUGGESTION_COMMANDS,
  MEMORY_COMMANDS,
  GLOSSARY_COMMANDS,
  CHECK_COMMANDS,
  PROJECT_COMMANDS,
  EXCHANGE_COMMANDS,
  TYPOGRAPHY_COMMANDS,
  APP_COMMANDS,
] as const;

type IdsOf<Area> = Area extends unknown ? keyof Area : never;
export type CommandId = IdsOf<(typeof AREAS)[number]>;

/** Every command of the window. The keyboard, the menus, the palette and the hints all read this table. */
export const COMMANDS: Record<CommandId, Command> = Object.assign({}, ...AREAS);
export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

/** A command's shortcut in the translator's preset, on this platform. */
export function keyFor(app: App, id: CommandId): string | undefined {
  const { keys, displaced } = PRESETS[app.settings.keys];
  const shortcut = keys[id] ?? displaced[id] ?? COMMANDS[id].shortcut;
  return shortcut && onPlatform(shortcut);
}

export function menuOf(id: CommandId): Menu {
  const { menu, scope } = COMMANDS[id];
  return menu ?? (scope === 'segment' ? 'segment' : 'tools');
}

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
