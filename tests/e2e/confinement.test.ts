import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startHubServer, type HubServer } from '../support/hub-server.ts';
import { scratch } from '../support/scratch.ts';
import { eventually, sitDown, type Translator } from './support/translator.ts';

let app: Translator;
/** Stands for anything outside the app. */
let outside: HubServer;

/** Sends the workbench a request as birpc would. Resolves to the error's message, or to `answered`. */
const call = (method: string, input?: unknown) =>
  app.page.evaluate(
    ({ method, input, id }) =>
      new Promise((resolve) => {
        tulka.channel.on(({ i, e }) => i === id && resolve(e?.message ?? 'answered'));
        tulka.channel.post({ t: 'q', i: id, m: method, a: [input] });
      }),
    { method, input, id: crypto.randomUUID() },
  );

beforeAll(async () => {
  outside = await startHubServer({});
  app = await sitDown();
});
afterAll(() => outside.close());

test('the window is sandboxed and isolated, and has the bridge alone', async () => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
  });
  const names = ['require', 'process', 'Buffer', 'ipcRenderer', 'tulka'];
  expect(await app.page.evaluate((names) => names.filter((name) => name in window), names)).toEqual([
    'tulka',
  ]);
});

test('Electron’s profile is inside the data folder', async () => {
  const paths = await app.electron.evaluate(({ app }) => [
    app.getPath('userData'),
    app.getPath('sessionData'),
  ]);
  expect(paths).toEqual([join(app.home, 'profile'), join(app.home, 'profile')]);
});

test('the content policy refuses markup from strings, and whatever comes from outside', async () => {
  const breaches = await app.page.evaluateHandle((url) => {
    const breaches = new Set<string>();
    addEventListener('securitypolicyviolation', (event) => breaches.add(event.effectiveDirective));
    void Promise.try(() => (document.createElement('p').innerHTML = '<b>text</b>')).catch(() => {});
    void fetch(url).catch(() => {});
    new Image().src = url;
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'p { color: red }' }));
    return breaches;
  }, outside.url);
  await app.page.evaluate(`import('${outside.url}').catch(() => {})`);
  await eventually(() => breaches.evaluate((set) => [...set].sort())).toEqual([
    'connect-src',
    'img-src',
    'require-trusted-types-for',
    'script-src-elem',
    'style-src-elem',
  ]);
  expect(outside.requests).toEqual([]);
});

test('Chromium reaches nothing outside even where the content policy does not apply', async () => {
  const failure = await app.electron.evaluate(({ net }, url) => net.fetch(url).catch(String), outside.url);
  expect(failure).toContain('ERR_BLOCKED_BY_CLIENT');
  expect(outside.requests).toEqual([]);
});

test('the page’s protocol serves no file from outside its folder', async () => {
  const statuses = await app.electron.evaluate(
    ({ net }, paths) =>
      Promise.all(paths.map(async (path) => (await net.fetch(`tulka://app/${path}`)).status)),
    [
      'index.html',
      '../../package.json',
      '%2e%2e/%2e%2e/package.json',
      '..%2f..%2fpackage.json',
      '..\\..\\package.json',
    ],
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('malformed requests are refused, and the workbench goes on', async () => {
  await app.page.evaluate(() =>
    [null, 7, 'text', {}, { t: 'q', m: 'listProjects', a: 1 }].forEach((message) =>
      tulka.channel.post(message),
    ),
  );
  expect(await call('constructor')).toMatch(/not found/);
  expect(await call('openProject', { projectId: '1 OR 1' })).toMatch(/projectId/);
  expect(await call('saveSegment', { segmentId: 1, target: [{ kind: 'script' }] })).toMatch(/target/);
  await expect(app.page.evaluate(() => tulka.chooseToOpen('toString'))).rejects.toThrow('refused');
  await expect(app.page.evaluate(() => tulka.chooseToSave({}))).rejects.toThrow('refused');
  expect(await call('listProjects')).toBe('answered');
});

test('the window can export only to a path that a save dialog gave', async () => {
  const path = join(scratch(), 'export.txt');
  const request = { documentId: 1, path, rest: 'source' };
  expect(await call('exportDocument', request)).toBe('Choose where to save the file first.');
  await expect(app.page.evaluate((path) => tulka.reveal(path), path)).rejects.toThrow('refused');

  await app.willSave(path);
  await app.page.evaluate(() => tulka.chooseToSave('export.txt'));
  expect(await call('exportDocument', request)).toBe('answered');
  await eventually(() => existsSync(path)).toBe(true);
});

test('permissions, new windows and navigation are denied', async () => {
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await app.page.evaluate((url) => open(url), outside.url)).toBe(null);
  const prevented = await app.electron.evaluate(
    ({ BrowserWindow }, url) =>
      new Promise((resolve) => {
        const [{ webContents }] = BrowserWindow.getAllWindows();
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location = ${JSON.stringify(url)}`);
      }),
    outside.url,
  );
  expect(prevented).toBe(true);
  expect(outside.requests).toEqual([]);
});

test('a page that is not Tulka’s gets no answer, even in Tulka’s window', async () => {
  // A navigation that an earlier test had refused may still be stopping, and then fails this one too.
  const answer = async () => {
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].loadURL('about:blank'),
    );
    return app.page.evaluate(() => tulka.chooseToSave('export.txt'));
  };
  await expect.poll(() => answer().catch(String), { timeout: 30_000 }).toContain('The request was refused');
});
