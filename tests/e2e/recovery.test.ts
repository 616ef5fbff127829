import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeAll, expect, test } from 'vitest';
import { AS_ROOT } from '../../.ci/commands.ts';
import { getElectron } from '../../.ci/electron.ts';
import { scratch } from '../support/scratch.ts';
import { ROOT } from './support/app.ts';
import { dictionaryModel, eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

const ENGINE = 'Tulka interactive';

let app: Translator;

/** Runs the app until it ends by itself. Native error boxes are printed instead of shown. */
async function runToEnd(home: string) {
  const hook = fileWith('print.cjs', `require('electron').dialog.showErrorBox = console.log;`);
  const args = ['--require', hook, ROOT, ...(AS_ROOT ? ['--no-sandbox'] : [])];
  const env = { ...process.env, TULKA_HOME: home, ELECTRON_RUN_AS_NODE: undefined };
  const electron = await getElectron();
  return new Promise((resolve) =>
    execFile(electron, args, { env, timeout: 60_000 }, (error, stdout) =>
      resolve({ status: error ? error.code : 0, stdout }),
    ),
  );
}

beforeAll(async () => {
  app = await sitDown();
  await app.addModel(dictionaryModel());
  await app.page.getByText('is installed').waitFor();
  await app.startProject(fileWith('first.txt', 'The train is late.\nWe wait.\nWe wait today.'));
});

test('suggestions go on after the engine’s process is killed', async () => {
  await eventually(() => app.targetText(3)).toBe('Wir warten heute.');
  const killed = (await app.processes())[ENGINE];
  process.kill(killed, 'SIGKILL');

  await app.drop(fileWith('second.txt', 'The train reaches Ulm.'));
  await eventually(() => app.targetText(4)).toBe('Der Zug erreicht Ulm.');
  expect((await app.processes())[ENGINE]).not.toBe(killed);
});

test('a second start on the same data leaves the first to it', async () => {
  expect(await runToEnd(app.home)).toMatchObject({ status: 0 });
  expect(app.electron.windows()).toHaveLength(1);
});

test('a confirm survives the app being killed as soon as the cursor has moved', async () => {
  const { Browser } = await app.processes();
  await app.row(1).locator('.target').click();
  await app.retype(1, 'Der Zug hat Verspätung.');
  await app.confirm(1);
  await app.target(2).waitFor();
  const ended = app.electron.waitForEvent('close');
  process.kill(Browser, 'SIGKILL');
  await ended;

  app = await sitDown(app.home);
  expect(await app.targetText(1)).toBe('Der Zug hat Verspätung.');
  expect(await app.statusOf(1)).toMatch(/^Confirmed/);
});

test('the window stays open while typing cannot be saved, and comes back at the same size', async () => {
  const db = new Sqlite(join(app.home, 'tulka.db'));
  db.exec(`CREATE TRIGGER full BEFORE UPDATE ON segments BEGIN SELECT RAISE(FAIL, 'disk is full'); END`);
  await app.row(2).locator('.target').click();
  await app.retype(2, 'Wir harren aus.');
  const warning = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_window, options?) => {
          resolve(options);
          return { response: options.defaultId, checkboxChecked: false };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(warning).toMatchObject({ detail: expect.stringContaining('disk is full') });
  expect(await app.targetText(2)).toBe('Wir harren aus.');

  db.exec('DROP TRIGGER full').close();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 620));
  await eventually(() => app.page.evaluate(() => outerWidth)).toBe(1000);
  await app.quit();
  app = await sitDown(app.home);
  expect(await app.targetText(2)).toBe('Wir harren aus.');
  expect(await app.page.evaluate(() => [outerWidth, outerHeight])).toEqual([1000, 620]);
});

test('a window that crashes comes back with the project', async () => {
  const { Tab } = await app.processes();
  const reloaded = app.electron.evaluate(
    ({ BrowserWindow }, pid) =>
      new Promise((resolve) => {
        BrowserWindow.getAllWindows()[0].webContents.once('did-finish-load', () => resolve(null));
        process.kill(pid, 'SIGKILL');
      }),
    Tab,
  );
  await reloaded;
  // Playwright gives a crashed page up for good, so the main process reads the new one.
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.textContent'),
    );
  await eventually(text).toContain('Der Zug hat Verspätung.');
});

test.runIf(process.platform === 'linux')(
  'choosing a GPU that is not there says so, and can be undone',
  async () => {
    const bare = await sitDown(scratch(), { env: { VK_DRIVER_FILES: fileWith('no-driver.json', '{}') } });
    const choose = async (name: string) => {
      await bare.menu('show-models');
      await bare.page.getByRole('radio', { name }).check();
    };
    const message = bare.page.getByRole('alert').filter({ hasText: 'No graphics card' });
    await bare.addModel(dictionaryModel());
    await bare.menu('show-editor');
    await eventually(() => bare.statusOf(1)).toBe('Suggested');

    await choose('Graphics card');
    await message.waitFor();
    await bare.menu('show-editor');
    await bare.target(1).waitFor();
    expect(await message.count()).toBe(1);

    await choose('Processor');
    await bare.menu('show-editor');
    await bare.button('dictionary-en-de · CPU').waitFor();
    expect(await message.count()).toBe(0);
  },
);

test('a damaged database is named in a native message, and is left as it is', async () => {
  const home = scratch();
  const database = join(home, 'tulka.db');
  const content = 'This is not a database. '.repeat(100);
  writeFileSync(database, content);
  expect(await runToEnd(home)).toEqual({
    status: 1,
    stdout: expect.stringContaining(`${database} is damaged`),
  });
  expect(readFileSync(database, 'utf8')).toBe(content);
});
