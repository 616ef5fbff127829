#!/usr/bin/env node
import { fail, watchStreams } from './output.ts';

/** Older versions lack functions that the engine uses, and on some the native modules crash the process. */
const OLDEST_NODE = '24';

watchStreams();
process.on('uncaughtException', fail);
if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`Tulka needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}.`);
}
// `npm run` moves to the package's folder, but paths are meant from where the command was typed.
if (process.env.npm_lifecycle_event === 'tulka' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// Reading TypeScript anew would be most of a short command's time.
(await import('node:module')).enableCompileCache();

const { createProgram } = await import('./program.ts');
await createProgram().parseAsync().catch(fail);
