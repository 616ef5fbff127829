import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { docx, paragraph, run } from '../support/docx.ts';
import { scratch } from '../support/scratch.ts';
import { rule, srx } from '../support/srx.ts';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

const PAGE = `<title>Timetable</title><style>body h1 { color: rgb(1, 2, 3); background: url(picture.png) }</style>
<h1 onclick="document.title = 'ran'">Trains</h1><script>document.title = 'ran'</script>
<p>See <a href="other.html">the plan</a>. <img src="plan.png" alt="A plan"></p><iframe src="other.html"></iframe>`;

const report = (last: string) =>
  docx(paragraph('The ', run('red', '<w:b/>'), ' house is old.') + paragraph(last));

let app: Translator;
let page: Translator['page'];
const shown = (css: string) => page.getByRole('document', { name: 'Target document' }).locator(css);
const current = () => shown('[aria-current]').textContent();

beforeAll(async () => {
  app = await sitDown();
  ({ page } = app);
});
afterEach(() => expect(app.errors).toEqual([]));

test('a dropped folder becomes a project, whose preview follows the typing with the formatting', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'report.docx'), report('We wait for the train today.'));
  writeFileSync(join(folder, '~$report.docx'), 'lock');
  writeFileSync(join(folder, 'web', 'page.html'), PAGE);
  writeFileSync(join(folder, 'web', 'read.md'), '# Read *me*\n');
  await app.startProject(folder);

  await app.target(1).press('ControlOrMeta+P');
  await eventually(current).toBe('The red house is old.');
  await app.menu('copy-source');
  await page.keyboard.press('End');
  await page.keyboard.type(' Ja');
  await eventually(current).toBe('The red house is old. Ja');
  await eventually(() =>
    shown('span:text-is("red")').evaluate((run) => getComputedStyle(run).fontWeight),
  ).toBe('700');
  await shown('tulka-segment').last().click();
  await app.target(2).pressSequentially('Wir warten heute.');
  await app.confirm(2);
});

test('a page is shown with its styles, and can do nothing', async () => {
  await eventually(() => shown('h1').evaluate((heading) => getComputedStyle(heading).color)).toBe(
    'rgb(1, 2, 3)',
  );
  expect(await shown('p').textContent()).toBe('See the plan. A plan');
  expect(await shown('script, iframe, img, [href], [onclick]').count()).toBe(0);
  await app.target(3).press('ControlOrMeta+L');
  await page.keyboard.type('7\n');
  await eventually(() => shown('h1 em').textContent()).toBe('me');
  expect(await violations(page)).toEqual([]);
});

test('a new version shows its counts first, and then the change beside the old translation', async () => {
  await page.getByRole('tab', { name: 'Files' }).click();
  await app.willOpen(fileWith('report 2.docx', report('We wait for the bus today.')));
  await app.button('Take in a new version of report.docx').click();
  await page.getByRole('row', { name: /^Changed 1/ }).waitFor();
  expect(await violations(page)).toEqual([]);
  await app.button('Take it in').click();
  await eventually(() => app.row(2).locator('ins').textContent()).toBe('bus');
  expect(await app.targetText(2)).toBe('Wir warten heute.');
});

test('the analysis is exported with the weights that were typed', async () => {
  const path = join(scratch(), 'quote.csv');
  await app.menu('analyse');
  await page.getByLabel('Weight of 85–94%').fill('25');
  await app.willSave(path);
  await app.button('Export CSV').click();
  await page.getByText('Saved quote.csv').waitFor();
  expect(readFileSync(path, 'utf8')).toContain('report 2.docx,85–94%,1,6,21,25,1.5');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await app.menu('pretranslate');
  await app.button(/^Pre-translate$/).click();
  await page.getByText('Filled 0 segments from the memories. 5 still empty.').waitFor();
});

test('a project is split by imported SRX rules, which stay while it uses them', async () => {
  const choice = page.getByLabel('Sentence rules');
  const chosen = () => choice.locator('option:checked').textContent();
  const importRules = async (name, content) => {
    await app.willOpen(fileWith(name, content));
    await app.button('Import SRX').click();
  };

  await app.dropOnProjects(fileWith('rules.html', '<p>We wait; the <b>train</b> is late. It rains.'));
  await importRules('broken.srx', srx({ '.*': rule('yes', '(', '') }));
  expect(await page.getByRole('alert').textContent()).toContain('broken.srx: Rule 1');
  await importRules('client.srx', srx({ '.*': rule('yes', ';', '') }));
  await eventually(chosen).toBe('client.srx');
  expect(await violations(page)).toEqual([]);
  await app.button('Create project').click();
  await eventually(() => app.row(2).textContent()).toContain('is late. It rains.');

  await app.menu('project-settings');
  await eventually(chosen).toBe('client.srx');
  await app.button('Delete these rules').click();
  expect(await page.getByRole('alert').textContent()).toContain('“rules” uses these rules');
});
