import { createBirpc, type BirpcReturn } from 'birpc';
import { parentChannel, scriptBeside, type Launcher } from '../../../native-engine/service/child.ts';
import type { FileService } from './service.ts';

/** A service as its parent process sees it. Arguments and results are structured clones. */
export type Aside<Service> = BirpcReturn<Pick<Service, keyof Service>>;

export type Files = Pick<FileService, keyof FileService>;

/** All that a `process.ts` does: it answers calls to the service's methods. */
export function serveAside(service: object): void {
  const { post, onMessage } = parentChannel();
  createBirpc(service, { post, on: onMessage, bind: 'functions' });
}

/**
 * Gives a function that runs `work` with the service of the `process.ts` beside `importer`, in a process of its
 * own, which `signal` or the end of the work kills.
 */
export function aside<Service>(importer: string) {
  return async <T>(
    launch: Launcher,
    signal: AbortSignal,
    work: (service: Aside<Service>) => Promise<T>,
  ): Promise<T> => {
    signal.throwIfAborted();
    const child = launch(scriptBeside(importer, 'process'));
    const service = createBirpc<Pick<Service, keyof Service>>(
      {},
      { post: child.post, on: child.onMessage, timeout: -1 },
    );
    const abort = (): void => service.$close(new Error('The work was cancelled.'));
    child.onExit(() =>
      service.$close(new Error('The file could not be processed. The computer may be short of memory.')),
    );
    signal.addEventListener('abort', abort);
    try {
      return await work(service);
    } finally {
      signal.removeEventListener('abort', abort);
      child.kill();
    }
  };
}

export const withFiles = aside<FileService>(import.meta.url);
