import { createBirpc, type BirpcReturn } from 'birpc';
import { parentChannel, scriptBeside, type Launcher } from '../../native-engine/service/child.ts';

/** A service as its parent process sees it. Arguments and results are structured clones. */
export type Aside<Service> = BirpcReturn<Pick<Service, keyof Service>>;

export interface Started<Service> {
  readonly service: Aside<Service>;
  stop(): void;
}

/** All that a `process.ts` does: it answers calls to the service's methods. */
export function serveAside(service: object): void {
  const { post, onMessage } = parentChannel();
  createBirpc(service, { post, on: onMessage, bind: 'functions' });
}

/** Starts the `process.ts` beside `importer`, which lasts until it is stopped or `signal` aborts. */
export function startAside<Service>(
  importer: string,
  launch: Launcher,
  signal: AbortSignal,
): Started<Service> {
  signal.throwIfAborted();
  const child = launch(scriptBeside(importer, 'process'));
  const service = createBirpc<Pick<Service, keyof Service>>(
    {},
    { post: child.post, on: child.onMessage, timeout: -1 },
  );
  const stop = (): void => {
    signal.removeEventListener('abort', stop);
    service.$close(new Error('The work was cancelled.'));
    child.kill();
  };
  child.onExit(() =>
    service.$close(new Error('The file could not be processed. The computer may be short of memory.')),
  );
  signal.addEventListener('abort', stop);
  return { service, stop };
}

/** Gives a function that runs `work` with such a process, and then stops it. */
export function aside<Service>(importer: string) {
  return async <T>(
    launch: Launcher,
    signal: AbortSignal,
    work: (service: Aside<Service>) => Promise<T>,
  ): Promise<T> => {
    const { service, stop } = startAside<Service>(importer, launch, signal);
    try {
      return await work(service);
    } finally {
      stop();
    }
  };
}
