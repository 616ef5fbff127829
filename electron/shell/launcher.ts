import { utilityProcess } from 'electron';
import { basename, dirname } from 'node:path';
import type { Launcher } from '../../native-engine/service/child.ts';

/** Runs a script as a utility process, which ends when the app does. */
export const forkUtility: Launcher = (script) => {
  const serviceName = `Tulka ${basename(dirname(script))}`;
  const child = utilityProcess.fork(script, [], { serviceName, stdio: 'ignore' });
  return {
    post: (message) => child.postMessage(message),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener),
    // A process that is still starting cannot be killed yet.
    kill: () => child.kill() || child.once('spawn', () => child.kill()),
  };
};
