import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { docx, paragraph, partOf, run } from '../support/docx.ts';
import type { HubServer } from '../support/hub-server.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from './support/programs.ts';
import { eventually, fileWith, serveModel, sitDown, type Translator } from './support/translator.ts';

// One translator's day, in order: each test starts where the one before it ended.

const TIMETABLE = docx(
  paragraph('The train reaches ', run('Nuremberg', '<w:b/>'), ' today.') +
    paragraph('The train is late. We wait.') +
    paragraph(run('The train is here.', '<w:i/>')),
);

let hub: HubServer;
let app: Translator;
let exported: string;

beforeAll(async () => {
  hub = await serveModel();
  app = await sitDown(scratch(), { env: { HF_ENDPOINT: hub.url } });
});
afterEach(() => expect(app.errors).toEqual([]));
afterAll(() => hub.close());

test('the first run has a sample, which can be translated with no model', async () => {
  await app.page.getByText('There is no model for').waitFor();
  expect(await app.page.getByRole('heading', { level: 1 }).textContent()).toMatch(/sample/i);

  await app.retype(1, 'Von Hand übersetzt');
  await app.confirm(1);
  await app.target(2).waitFor();
  expect(await app.targetText(1)).toBe('Von Hand übersetzt');
  expect(await app.statusOf(1)).toMatch(/^Confirmed/);
  expect(hub.requests).toEqual([]);
});

test('one click downloads a model, and goes on from where the connection was cut', async () => {
  const progressSeen = Promise.withResolvers<undefined>();
  let half = 0;
  hub.send = (name, bytes, response) => {
    if (name !== 'model.safetensors' || half > 0) return response.end(bytes);
    half = bytes.length >> 1;
    response.write(bytes.subarray(0, half));
    return progressSeen.promise.then(() => response.socket.end());
  };

  await app.downloadModel();
  await app.page.getByRole('progressbar', { name: 'Download of' }).waitFor();
  await eventually(() => half).toBeGreaterThan(0);
  progressSeen.resolve(undefined);

  await app.page.getByText('opus-mt-en-de is installed').waitFor();
  const weights = hub.requests.filter(({ path }) => path.endsWith('model.safetensors'));
  expect(weights.map(({ range }) => range)).toEqual([undefined, expect.stringMatching(/^bytes=[1-9]\d*-$/)]);
});

test('a dropped DOCX has a suggestion waiting in every segment', async () => {
  await app.startProject(fileWith('Timetable.docx', TIMETABLE));
  await eventually(() => Promise.all([1, 2, 3, 4].map(app.targetText))).toEqual([
    'Der Zug erreicht Nuremberg heute.',
    'Der Zug ist spät.',
    'Wir warten.',
    'Der Zug ist here.',
  ]);
});

test('a glossary corrects the name, and the correction is marked', async () => {
  await app.willOpen(fileWith('cities.csv', 'English;German\nNuremberg;Nürnberg\n'));
  await app.menu('load-glossary');
  await eventually(() => app.targetText(1)).toBe('Der Zug erreicht Nürnberg heute.');
  expect(await app.row(1).locator('.correction').allTextContents()).toEqual(['Nürnberg']);
});

test('Ctrl+Enter confirms a suggestion, edited or not, and moves on', async () => {
  await app.confirm(1);
  await app.target(2).press('End');
  await app.target(2).press('ArrowLeft');
  await app.page.keyboard.type(' dran');
  await app.confirm(2);
  await app.target(3).waitFor();
  expect(await app.targetText(2)).toBe('Der Zug ist spät dran.');
  await app.page.getByText('2 of 4 confirmed').waitFor();
});

test('quitting in the middle of typing loses neither the text nor the place', async () => {
  await app.retype(3, 'Wir gedulden uns');
  await app.quit();
  app = await sitDown(app.home);

  await app.target(3).waitFor();
  expect(await Promise.all([1, 2, 3].map(app.targetText))).toEqual([
    'Der Zug erreicht Nürnberg heute.',
    'Der Zug ist spät dran.',
    'Wir gedulden uns',
  ]);
  await app.page.keyboard.type('.');
  expect(await app.targetText(3)).toBe('Wir gedulden uns.');
});

test('a suggestion that was not accepted is exported only on request', async () => {
  await eventually(() => app.targetText(4)).toBe('Der Zug ist here.');
  await app.menu('export');
  await app.page.getByText('You have not accepted 1 suggestion').waitFor();
  expect(await app.button('Save as').isDisabled()).toBe(true);
  await app.button(/^Cancel$/).click();

  const withSuggestions = await app.exportAs('All.docx', 'Use the suggestions');
  expect(partOf(readFileSync(withSuggestions))).toContain('Der Zug ist here.');

  exported = await app.exportAs('Fahrplan.docx', 'Leave them out');
  const body = partOf(readFileSync(exported));
  expect(body.split('</w:p>', 3).map((xml) => xml.replace(/<[^>]*>/g, '').trim())).toEqual([
    'Der Zug erreicht Nürnberg heute.',
    'Der Zug ist spät dran. Wir gedulden uns.',
    'The train is here.',
  ]);
  const runsWith = (property: string) =>
    body.split('</w:r>').flatMap((xml) => (xml.includes(property) ? xml.replace(/<[^>]*>/g, '') : []));
  expect(runsWith('<w:b/>')).toEqual(['Nürnberg']);
  expect(runsWith('<w:i/>')).toEqual(['The train is here.']);
});

test.skipIf(lacks('soffice'))('LibreOffice opens the exported file, with its formatting', () => {
  const folder = scratch();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'html', '--outdir', folder, exported], {
    stdio: 'ignore',
  });
  const html = readFileSync(join(folder, 'Fahrplan.html'), 'utf8')
    .replace(/<\/?span[^>]*>/g, '')
    .replace(/\s+/g, ' ');
  expect(html).toContain('Der Zug erreicht <b>Nürnberg</b> heute.');
  expect(html).toContain('<i>The train is here.</i>');
});
