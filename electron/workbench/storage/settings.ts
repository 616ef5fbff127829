import type { Settings } from '../views.ts';
import type { Database } from './database.ts';

interface Stored extends Settings {
  readonly lastProject: number | null;
  /** Whether the sample project has been made once, so that deleting it is final. */
  readonly welcomed: boolean;
}

const DEFAULTS: Stored = {
  author: '',
  device: 'auto',
  theme: 'system',
  keys: 'tulka',
  textSize: 100,
  typography: true,
  showSpaces: false,
  completion: true,
  lastProject: null,
  welcomed: false,
};

export function readSetting<Name extends keyof Stored>(db: Database, name: Name): Stored[Name] {
  const value = db.prepare<[string], string>('SELECT value FROM settings WHERE name = ?').pluck().get(name);
  return value === undefined ? DEFAULTS[name] : JSON.parse(value);
}

export function writeSettings(db: Database, changes: Partial<Stored>): void {
  const write = db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
  for (const [name, value] of Object.entries(changes)) {
    if (value !== undefined) write.run(name, JSON.stringify(value));
  }
}
