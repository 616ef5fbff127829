import { userInfo } from 'node:os';
import type { Database } from '../storage/database.ts';
import { readSetting } from '../storage/settings.ts';

/** The name in the settings, or else the system's name for the user, if it has one. */
export function authorName(db: Database): string | null {
  const chosen = readSetting(db, 'author');
  try {
    return chosen || userInfo().username;
  } catch {
    return null;
  }
}
