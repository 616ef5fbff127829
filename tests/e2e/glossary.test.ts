import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { violations } from './support/accessibility.ts';
import { dictionaryModel, eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

let app: Translator;
const keys = async (...names: string[]) => {
  for (const name of names) await app.page.keyboard.press(name.replace('Mod', 'ControlOrMeta'));
};
const field = (name: string | RegExp) => app.page.getByRole('dialog').getByRole('textbox', { name });
const closed = () => app.page.getByRole('dialog').waitFor({ state: 'detached' });
const table = () =>
  app.page.locator('[role=grid] [role=row][aria-selected]').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll('bdi')]
        .slice(0, 3)
        .map((cell) => cell.textContent)
        .join('|'),
    ),
  );
const check = async (name: string) => {
  expect(await violations(app.page), name).toEqual([]);
};

beforeAll(async () => {
  app = await sitDown();
  await app.addModel(dictionaryModel());
  await app.page.getByText('is installed').waitFor();
  await app.startProject(
    fileWith('trip.txt', 'The train reaches Nuremberg today.\nThe train is late.\nWe wait.'),
  );
});

afterAll(() => expect(app.errors).toEqual([]));

test('an entry is added with the keyboard alone, and corrects the suggestion at once', async () => {
  await eventually(() => app.targetText(1)).toBe('Der Zug erreicht Nuremberg heute.');
  await app.target(1).press('ControlOrMeta+Shift+T');
  await app.page.getByRole('listbox').waitFor();
  await keys('End', 'ArrowLeft');
  await eventually(() => field(/^Equivalents/).inputValue()).toBe('Nuremberg');
  await keys('Tab', 'Tab');
  await app.page.keyboard.type('Nürnberg');
  await check('add');
  await keys('Enter');
  await eventually(() => app.targetText(1)).toBe('Der Zug erreicht Nürnberg heute.');
  expect(await app.row(1).locator('.hit').allTextContents()).toEqual(['Nuremberg']);
  await app.page.getByText(/Repaired in the suggestion|was steered to it/).waitFor();
});

test('words selected in a source bring their translation', async () => {
  await app
    .row(2)
    .locator('[data-source-of] .segment')
    .dblclick({ position: { x: 44, y: 10 } });
  await keys('Mod+Shift+T');
  await eventually(() => field(/^Equivalents/).inputValue()).toBe('Zug');
  expect(await field(/^Source \(/).inputValue()).toBe('train');
  await field('Forbidden translations').fill('Bahn');
  await keys('Enter');
  await closed();
});

test('the keyboard inserts a segment’s term, and typing goes on after it', async () => {
  await app.retype(2, 'Der ');
  await app.button('Insert Zug').waitFor();
  await keys('Mod+Shift+E', 'Enter');
  await closed();
  await app.page.keyboard.type(' fehlt.');
  expect(await app.targetText(2)).toBe('Der Zug fehlt.');
});

test('a file’s columns are corrected in its preview', async () => {
  await app.button(/^trip · 2 entries/).click();
  await app.page.getByRole('grid', { name: 'Entries' }).waitFor();
  await app.drop(fileWith('client.csv', 'Eisenbahn;train\nspät;late\nheute;today\n'));
  await app.page.getByRole('combobox', { name: 'Column 2' }).selectOption('source');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await eventually(table).toEqual(['train|Eisenbahn|', 'late|spät|', 'today|heute|']);
  await app.page.getByText('Conflict: “Zug” in trip overrules this entry.').waitFor();
  await check('table');
});

test('entries are searched, edited in place and in bulk, and it is all undone', async () => {
  await app.page.getByRole('searchbox').pressSequentially('SPAT');
  await eventually(table).toEqual(['late|spät|']);
  await keys('ArrowDown', 'ArrowRight');
  await app.page.keyboard.type('verspätet; spät\n');
  await eventually(table).toEqual(['late|verspätet; spät|']);

  await keys('Mod+F', 'Backspace', 'ArrowDown', 'Shift+ArrowDown', 'Mod+Enter');
  await app.page.getByRole('combobox', { name: 'Kind' }).selectOption('term');
  await app.button('Apply').click();
  await eventually(table).toEqual(['train|Eisenbahn|Term', 'late|verspätet; spät|Term', 'today|heute|']);
  await keys('Delete');
  await eventually(table).toEqual(['today|heute|']);
  await keys('Mod+Z', 'Mod+Z', 'Mod+Z', 'Mod+Y');
  await eventually(table).toEqual(['train|Eisenbahn|', 'late|verspätet; spät|', 'today|heute|']);

  const path = join(scratch(), 'out.txt');
  await app.willSave(path);
  await app.button('Export…').click();
  await app.page.getByRole('radio', { name: 'OmegaT' }).check();
  await app.button('Save as').click();
  await app.page.getByText('Exported out.txt.').waitFor();
  expect(readFileSync(path, 'utf8')).toContain('\nlate\tverspätet\nlate\tspät\n');
});

test('a proposal is completed and added', async () => {
  await app.menu('show-editor');
  await app.target(2).waitFor();
  await app.drop(fileWith('more.txt', 'We wait in Bad Windsheim.'));
  await app.page.getByText('Added more.txt.').waitFor();
  await app.button(/^trip · /).click();
  await app.button(/^Proposals/).click();
  await eventually(table).toEqual(['Bad Windsheim||']);
  await keys('ArrowRight', 'ArrowRight', 'Enter', 'End', 'Enter');
  await eventually(table).toEqual(['Bad Windsheim||Do not translate']);
  await keys('Mod+Enter');
  await app.button(/^1\. trip 3 entries/).waitFor();
});
