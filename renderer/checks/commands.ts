import type { Command } from '../commands/command.ts';

export const CHECK_COMMANDS = {} satisfies Record<string, Command>;
