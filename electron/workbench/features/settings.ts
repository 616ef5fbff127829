import { z } from 'zod';
import { action } from '../action.ts';
import { punctuationOf } from '../punctuation.ts';
import { nothing } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import { readSetting, writeSettings } from '../storage/settings.ts';
import type { Settings } from '../views.ts';

const changes = z
  .object({
    author: z.string().trim().max(100),
    device: z.enum(['auto', 'cpu', 'gpu']),
    theme: z.enum(['system', 'light', 'dark']),
    keys: z.enum(['tulka', 'trados', 'memoq', 'omegat']),
    textSize: z.int().min(80).max(200),
    typography: z.boolean(),
    showSpaces: z.boolean(),
    completion: z.boolean(),
  })
  .partial();

function settingsOf(db: Database): Settings {
  const names = changes.keyof().options;
  return Object.fromEntries(names.map((name) => [name, readSetting(db, name)])) as unknown as Settings;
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

export const getPunctuation = action(z.object({ language: z.string() }), (_, { language }) =>
  punctuationOf(language),
);
