import type { Launcher } from '../../native-engine/service/child.ts';
import type { Api, WorkbenchEvent } from './api.ts';

export interface WorkbenchOptions {
  readonly home: string;
  /** The app's `resources` folder, for the sample project. Without it the first run starts empty. */
  readonly resources?: string;
  /** Starts the engine and `documents/process.ts`. */
  readonly launcher?: Launcher;
  /** Used for model downloads and nothing else. */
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

/** Rejects with a message for the translator if the data is damaged or from a newer release. */
export declare function openWorkbench(options: WorkbenchOptions): Promise<Workbench>;
