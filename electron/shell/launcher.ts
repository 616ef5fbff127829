import { utilityProcess } from 'electron';
import { basename, dirname } from 'node:path';
import type { Launcher } from '../../native-engine/service/child.ts';

/** Runs a script as a utility process, which ends when the app does. */
export const forkUtility: Launcher = (script) => {
  const child = utilityProcess.fork(script, [], {
    serviceName: `Tulka ${basename(dirname(script))}`,
    stdio: 'ignore',
  });
  let spawned = false;
  child.once('spawn', () => (spawned = true));
  // `child.kill()` asks politely, which a process that is busy in native code does not hear.
  const kill = (): void => void (child.pid && process.kill(child.pid, 'SIGKILL'));
  return {
    post: (message) => child.postMessage(message),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener),
    kill: () => (spawned ? kill() : child.once('spawn', kill)),
  };
};
