import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The data folder that the app and the command line share: `TULKA_HOME`, or the platform's usual place. */
export function homeFolder(env = process.env, platform = process.platform): string {
  if (env.TULKA_HOME) return resolve(env.TULKA_HOME);
  // Not the roaming folder: Windows copies that to a server, and these documents are confidential.
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Tulka');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Tulka');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'tulka');
}

export interface HomeLayout {
  readonly database: string;
  readonly models: string;
  /** Weights prepared for running. Safe to delete. */
  readonly cache: string;
  /** Adapters and retrained models, in a folder for each version. */
  readonly learning: string;
  /** Spelling dictionaries, in a folder for each language. */
  readonly dictionaries: string;
}

export function homeLayout(home: string): HomeLayout {
  return {
    database: join(home, 'tulka.db'),
    models: join(home, 'models'),
    cache: join(home, 'cache'),
    learning: join(home, 'learning'),
    dictionaries: join(home, 'dictionaries'),
  };
}
