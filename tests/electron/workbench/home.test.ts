import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { homeFolder } from '../../../electron/workbench/home.ts';

test.each([
  [{ TULKA_HOME: 'here', XDG_DATA_HOME: '/data' }, 'linux', resolve('here')],
  [{ XDG_DATA_HOME: '/data' }, 'linux', join('/data', 'tulka')],
  [{ TULKA_HOME: '' }, 'linux', join(homedir(), '.local/share/tulka')],
  [{}, 'darwin', join(homedir(), 'Library/Application Support/Tulka')],
  [{ LOCALAPPDATA: '/local', APPDATA: '/roaming' }, 'win32', join('/local', 'Tulka')],
])('the data folder with %o on %s', (env, platform, folder) => {
  expect(homeFolder(env, platform)).toBe(folder);
});
