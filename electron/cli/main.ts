#!/usr/bin/env node
import { fail, watchStreams } from './output.ts';

/** On older versions the native modules crash the process instead of throwing. */
const OLDEST_NODE = '22.18';

watchStreams();
process.on('uncaughtException', fail);
if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`Tulka needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}.`);
}
const { createProgram } = await import('./program.ts');
await createProgram().parseAsync().catch(fail);
