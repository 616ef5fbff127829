import { join } from 'node:path';
import { forkNode, type Launcher } from '../../native-engine/service/child.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { perform, type Action } from './action.ts';
import * as actions from './actions.ts';
import type { Api, WorkbenchEvent } from './api.ts';
import { causeOf } from './cause.ts';
import type { Context } from './context.ts';
import { Desk } from './desk.ts';
import { homeLayout, type HomeLayout } from './home.ts';
import { Jobs } from './jobs.ts';
import { sweepVersions } from './learning/files.ts';
import { Retrainings } from './learning/retrainings.ts';
import { ModelLibrary } from './models/library.ts';
import { Spelling } from './spelling/spelling.ts';
import { explainStorageError, openDatabase, type Database } from './storage/database.ts';
import { discardIncomplete } from './storage/discard.ts';
import { shelveAll } from './storage/memory-index.ts';
import { readSetting } from './storage/settings.ts';

export interface WorkbenchOptions {
  readonly home: string;
  /** The app's `resources` folder, for the sample project. Without it the first run starts empty. */
  readonly resources?: string;
  /** Starts the engine, and the processes that read documents and models. */
  readonly launcher?: Launcher;
  /** Used for downloads of models and dictionaries, and nothing else. */
  readonly fetch?: typeof fetch;
}

export interface Workbench {
  /** A plain object of functions that validate their argument. */
  readonly api: Api;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: WorkbenchEvent) => void): () => void;
  /** Cancels jobs, stops the engine and closes the database. */
  close(): Promise<void>;
}

async function prepareData(
  { database: path, learning }: HomeLayout,
  resources: string | undefined,
): Promise<Database> {
  const db = openDatabase(path);
  try {
    await discardIncomplete(db);
    shelveAll(db);
    await sweepVersions(db, learning);
    if (resources !== undefined && !readSetting(db, 'welcomed')) {
      const { createSample } = await import('./sample/create.ts');
      await createSample(db, join(resources, 'sample'));
    }
    return db;
  } catch (error) {
    db.close();
    throw explainStorageError(error, path);
  }
}

/** Rejects with a message for the translator if the data is damaged or from a newer release. */
export async function openWorkbench({
  home,
  resources,
  launcher = forkNode,
  fetch = globalThis.fetch,
}: WorkbenchOptions): Promise<Workbench> {
  const layout = homeLayout(home);
  const db = await prepareData(layout, resources);
  const explain = (error: unknown): string => causeOf(explainStorageError(error, layout.database));
  const listeners = new Set<(event: WorkbenchEvent) => void>();
  const emit = (event: WorkbenchEvent): void => listeners.forEach((listener) => listener(event));
  const closing = new AbortController();
  const engine = new Engine(launcher, 'interactive');
  const jobs = new Jobs((job) => emit({ type: 'job', job }), explain);
  const library = new ModelLibrary({ home, fetch, launcher });
  const services = { db, layout, launcher, library, engine, jobs, fetch, closing: closing.signal, emit };
  const retrainings = new Retrainings(services, (memoryId) => {
    desk.memoryChanged(memoryId);
    emit({ type: 'memory', memoryId });
  });
  const desk = new Desk({ ...services, retrainings });
  const spelling = new Spelling(services);
  listeners.add((event) => spelling.hear(event));
  const context: Context = { ...services, retrainings, spelling, desk };
  retrainings.resumeInterrupted();

  const calls = new Set<Promise<unknown>>();
  const expose = (name: string, action: Action) => async (input: unknown) => {
    closing.signal.throwIfAborted();
    const call = Promise.try(perform, context, name, action, input);
    calls.add(call);
    try {
      return await call;
    } catch (error) {
      throw new Error(explain(error), { cause: error });
    } finally {
      calls.delete(call);
    }
  };

  return {
    api: Object.fromEntries(
      Object.entries(actions).map(([name, action]) => [name, expose(name, action)]),
    ) as Api,
    onEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      closing.abort(new Error('Tulka is closing.'));
      listeners.clear();
      desk.open(undefined);
      await Promise.allSettled(calls);
      const cancelled = jobs.cancelAll();
      engine.stop();
      await cancelled;
      db.close();
    },
  };
}
