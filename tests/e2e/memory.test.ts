import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

let app: Translator;
const press = async (...keys: string[]) => {
  for (const key of keys) await app.page.keyboard.press(key);
};
const text = (wanted: string) => app.page.getByText(wanted).first().waitFor();
const expectAccessible = async () => expect(await violations(app.page)).toEqual([]);

beforeAll(async () => {
  app = await sitDown();
  await app.startProject(
    fileWith('new.txt', 'Tighten the bolt to 45 Nm.\n\nClean the oil filter every week.'),
  );
});

test('two documents are aligned and corrected by keyboard, into a memory that the project reads', async () => {
  await app.menu('align-documents');
  await app.willOpen(
    fileWith(
      'old.txt',
      'Tighten the bolt to 30 Nm. Do not overtighten it.\n\nReplace the oil filter every week.\n\nPage 2',
    ),
  );
  await app.button('Choose original').click();
  await app.willOpen(
    fileWith(
      'alt.txt',
      'Die Schraube mit 30 Nm anziehen. Nicht zu fest anziehen.\n\nDen Ölfilter jede Woche wechseln.\n\nSeite 2',
    ),
  );
  await app.button('Choose translation').click();
  await app.page.getByRole('combobox', { name: 'Memory' }).selectOption('A new memory');
  await app.page.getByRole('checkbox', { name: 'Use it in' }).check();
  await app.button(/^Align$/).click();

  await app.button('Add 4 pairs').waitFor();
  await press('j');
  await app.button('Add 3 pairs').waitFor();
  await press('s', 'End', 'x', 'Home', 'ArrowDown', 'ArrowRight', 'e');
  await app.page.getByRole('dialog').waitFor();
  await press('ControlOrMeta+A');
  await app.page.keyboard.type('Nicht überdrehen.\n');
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectAccessible();
  await press('ControlOrMeta+Enter');
  await text('1–3 of 3');
  await text('Nicht überdrehen.');
});

test('an entry can be edited, and the memory exported', async () => {
  await app.button('Edit “Replace').click();
  await press('ControlOrMeta+A');
  await app.page.keyboard.type('Den Ölfilter wöchentlich wechseln.\n');
  await text('Confirmed in old.txt');
  const path = fileWith('old.tmx', '');
  await app.willSave(path);
  await app.button('Export…').click();
  await text('Exported 3 entries');
  expect(readFileSync(path, 'utf8')).toContain('<seg>Den Ölfilter wöchentlich wechseln.</seg>');
});

test('rows show their match, one key takes it with the new number, and another searches the selection', async () => {
  await app.menu('show-editor');
  await app.row(2).getByRole('img', { name: '86% match' }).waitFor();
  await app.target(1).press('ControlOrMeta+R');
  await eventually(() => app.targetText(1)).toBe('Die Schraube mit 45 Nm anziehen.');
  await app.confirm(1);

  await app.target(2).waitFor();
  await app.page.keyboard.type('ölfilter');
  await press('ControlOrMeta+A', 'F3');
  await app.page.getByRole('option', { name: 'Replace the oil filter' }).waitFor();
  await expectAccessible();
  await press('Enter');
  await eventually(() => app.targetText(2)).toBe('Den Ölfilter wöchentlich wechseln.');
});

test('a penalty lowers a memory’s matches', async () => {
  await app.menu('project-memories');
  await app.page.getByRole('spinbutton', { name: 'Penalty of old' }).fill('6');
  await expectAccessible();
  await press('Enter');
  await app.row(2).getByRole('img', { name: '80% match' }).waitFor();
  expect(app.errors).toEqual([]);
});
