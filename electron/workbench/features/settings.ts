import { z } from 'zod';
import { action } from '../action.ts';
import { nothing } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import { readSetting, writeSettings } from '../storage/settings.ts';
import type { Settings } from '../views.ts';

const changes = z
  .object({
    author: z.string().trim().max(100),
    device: z.enum(['auto', 'cpu', 'gpu']),
    theme: z.enum(['system', 'light', 'dark']),
  })
  .partial();

function settingsOf(db: Database): Settings {
  return {
    author: readSetting(db, 'author'),
    device: readSetting(db, 'device'),
    theme: readSetting(db, 'theme'),
  };
}

export const getSettings = action(nothing, ({ db }) => settingsOf(db));

export const changeSettings = action(changes, ({ db, desk, emit }, input) => {
  const { device } = settingsOf(db);
  writeSettings(db, input);
  const settings = settingsOf(db);
  if (settings.device !== device) desk.refresh();
  emit({ type: 'settings', settings });
  return settings;
});
