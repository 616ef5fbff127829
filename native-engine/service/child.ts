import { fork } from 'node:child_process';
import { flushCompileCache, getCompileCacheDir } from 'node:module';
import { dirname, extname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A running child process, as its parent sees it. Messages are structured clones. */
export interface Child {
  post(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  onExit(listener: () => void): void;
  kill(): void;
}

/** Starts a script in a new process. Electron and plain Node each have their own way. */
export type Launcher = (script: string) => Child;

/** The path of the module `name` beside `importer`, both in the source tree and in the build that mirrors it. */
export function scriptBeside(importer: string, name: string): string {
  return fileURLToPath(new URL(name + extname(importer), importer));
}

export const forkNode: Launcher = (script) => {
  const cache = getCompileCacheDir();
  const child = fork(script, {
    serialization: 'advanced',
    execArgv: [],
    env: { NODE_COMPILE_CACHE: cache && dirname(cache), ...process.env },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A failed send means that the process is gone, which `exit` reports.
  child.on('error', () => child.kill());
  return {
    post: (message) => child.send(message as object),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', listener),
    kill: () => child.kill('SIGKILL'),
  };
};

interface UtilityPort {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (event: { data: unknown }) => void): void;
}

/** The child's end of the channel, under either launcher. */
export function parentChannel(): Pick<Child, 'post' | 'onMessage'> {
  const port = (process as { parentPort?: UtilityPort }).parentPort;
  if (port) {
    return {
      post: (message) => port.postMessage(message),
      onMessage: (listener) => port.on('message', (event) => listener(event.data)),
    };
  }
  process.once('disconnect', () => process.exit());
  return {
    post(message) {
      // Node would write it on exit, but this process gets killed.
      flushCompileCache();
      process.send?.(message);
    },
    onMessage: (listener) => process.on('message', listener),
  };
}
