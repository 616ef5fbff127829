import { afterEach, beforeAll, expect, test } from 'vitest';
import { violations } from './support/accessibility.ts';
import { dictionaryModel, eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

// In order: each test starts where the one before it ended.

// The dictionary model is built by hand, so nothing here depends on how well it takes to training.

const TRAINER = 'Tulka background';
const OLD_PAIRS = 380;

let app: Translator;

const text = (words: string | RegExp) => app.page.getByText(words).first().waitFor();
const checkbox = (name: string) => app.page.getByRole('checkbox', { name });
const activeVersion = () =>
  app.page.getByRole('listitem').filter({ hasText: 'Active' }).getByRole('heading').textContent();

async function expectAccessible(state: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await app.page.emulateMedia({ colorScheme });
    expect(await violations(app.page), `${state}, ${colorScheme}`).toEqual([]);
  }
}

async function setSwitch(name: string, on: boolean) {
  await app.menu('project-settings');
  await checkbox(name).setChecked(on);
  await app.button('Save').click();
}

beforeAll(async () => {
  app = await sitDown();
  await app.addModel(dictionaryModel());
  await text('is installed');
  await app.startProject(
    fileWith('Rail.txt', 'The train is late.\n\nThe train is late today.\n\nWe wait.\n\nThe train is late.'),
  );
});
afterEach(() => expect(app.errors).toEqual([]));

test('a confirm is learnt, copied to a repeat, and a match for a like segment', async () => {
  await eventually(() => app.targetText(4)).toBe('Der Zug ist spät.');
  await app.retype(1, 'Der Zug hat Verspätung.');
  await app.confirm(1);
  await eventually(() => app.statusOf(4)).toBe('Draft');
  expect(await app.targetText(4)).toBe('Der Zug hat Verspätung.');
  await text('1 segment learnt');

  const matches = app.page.getByRole('list', { name: 'Memory matches' });
  expect((await matches.locator('ins').textContent()).trim()).toBe('today');
  await expectAccessible('matches');
  await app.target(2).press('ControlOrMeta+R');
  await eventually(() => app.statusOf(2)).toBe('Draft');
  expect(await app.targetText(2)).toBe('Der Zug hat Verspätung.');
});

test('a suggestion that has the caret in it is not replaced', async () => {
  await app.row(3).locator('.target').click();
  await app.target(3).press('Home');
  await app.drop(fileWith('terms.csv', 'English;German\nWe;Wirr\n'));
  await app.button('Insert Wirr').waitFor();
  await app.page.getByRole('region', { name: 'Suggestion' }).getByText('Wirr').first().waitFor();
  await app.page.keyboard.type('Nun: ');
  expect(await app.targetText(3)).toMatch(/^Nun: Wir /);

  await app.button(/^terms\.csv/).click();
  await app.page.getByRole('gridcell', { name: 'Wirr' }).waitFor();
  await expectAccessible('glossary');
  await app.menu('show-editor');
});

test('with learning off a confirm is not learnt, until it is on again', async () => {
  await setSwitch('Learn as I confirm', false);
  await text('Learning off');
  await app.confirm(3);
  await app.target(4).waitFor();
  await text('Learning off');
  await setSwitch('Learn as I confirm', true);
  await text('2 segments learnt');
});

test('a project that forbids suggestions gets only those of the memory that it shares', async () => {
  await app.dropOnProjects(fileWith('Strict.txt', 'We wait today.\n\nThe train is late.'));
  await app.page
    .getByRole('combobox', { name: 'Memory' })
    .selectOption({ label: 'Rail · English → German · 2 entries' });
  await checkbox('Machine suggestions').uncheck();
  await expectAccessible('new project');
  await app.button('Create project').click();
  await text('Machine suggestions are off');
  await eventually(() => Promise.all([1, 2].map(app.statusOf))).toEqual(['Empty', 'From the memory']);

  await setSwitch('Machine suggestions', true);
  await eventually(() => app.statusOf(1)).toBe('Suggested');
});

test('a dropped memory is imported, and its entries can be found and deleted', async () => {
  await app.menu('show-memory');
  await app.button(/^Retrain$/).click();
  await text('Retraining needs 20');

  const pairs = Array.from(
    { length: OLD_PAIRS },
    (_, n) => `The train ${n} is late.\tDie Bahn ${n} ist spät.\n`,
  );
  await app.drop(fileWith('old.tsv', pairs.join('')));
  await app.page.getByRole('option', { name: 'Rail', selected: true }).waitFor({ state: 'attached' });
  await expectAccessible('import');
  await app.button(/^Import$/).click();
  await text(`1–50 of ${OLD_PAIRS + 2}`);
  await app.button('Next page').click();
  await text('51–100');
  await expectAccessible('entries');

  await app.page.getByRole('searchbox').fill('BAHN 123 ');
  await text('1–1 of 1');
  await checkbox('Select all').check();
  await app.button('Delete 1 entry').click();
  await app.button('Delete for good').click();
  await text('No entry has');
  await app.page.getByRole('searchbox').clear();
  await text(`of ${OLD_PAIRS + 1}`);
});

test('a retraining outlasts a pause, a restart and a killed trainer, and ends in a report', async () => {
  await app.button(/^Retrain$/).click();
  await app.page.getByRole('img', { name: /^Loss/ }).waitFor();
  await app.button(/^Pause$/).click();
  await text('Paused');
  await expectAccessible('paused');

  await app.quit();
  app = await sitDown(app.home);
  await app.menu('show-memory');
  await app.button('Resume').click();
  await eventually(async () => (await app.processes())[TRAINER]).toBeDefined();
  process.kill((await app.processes())[TRAINER], 'SIGKILL');

  await app.button(/^Report/).click({ timeout: 90_000 });
  const report = await app.page.getByRole('dialog').textContent();
  expect(report).toMatch(/trained on \d+ pairs.*BLEU.*TER/s);
  expect(report).toContain('So few say little');
  await expectAccessible('report');
  await app.button('Done').click();
  await text(`of ${OLD_PAIRS + 1}`);
  expect(await activeVersion()).toBe(report.includes('was better') ? 'Retrained' : 'Learnt as you went');
});

test('a version can be activated, and rolled back', async () => {
  if ((await activeVersion()) !== 'Retrained') await app.button('Activate').click();
  await eventually(activeVersion).toBe('Retrained');
  await expectAccessible('versions');
  await app.button('Roll back').click();
  await eventually(activeVersion).toBe('Learnt as you went');
});

test('a memory can be renamed and deleted, and its projects keep their translations', async () => {
  await app.button('Rename Rail').click();
  await app.page.keyboard.type('Trains\n');
  await app.button('Delete Trains').click();
  await app.button('Delete memory').click();
  await text('This memory is empty');
  await expectAccessible('empty');

  await app.menu('show-projects');
  await app.button(/^Rail$/).click();
  await eventually(() => app.targetText(1)).toBe('Der Zug hat Verspätung.');
});
