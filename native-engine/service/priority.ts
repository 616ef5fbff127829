import { constants, getPriority, setPriority } from 'node:os';

/** Makes this process an engine. The priority is set first, since on Linux each thread inherits it and keeps it. */
export async function serveAt(priority: keyof typeof constants.priority): Promise<void> {
  // Only the system's administrator may raise one.
  setPriority(Math.max(getPriority(), constants.priority[priority]));
  await import('./process.ts');
}
