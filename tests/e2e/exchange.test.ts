import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown } from './support/translator.ts';

test('a translator sends a file for review, works on, and takes the edits back', async () => {
  const app = await sitDown();
  const { page, button } = app;
  const run = async (title) => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.keyboard.type(title);
    await page.keyboard.press('Enter');
  };
  await app.startProject(fileWith('a.txt', 'The train is late. We wait.'));
  for (const [index, text] of ['Der Zug ist spät.', 'Wir warten.'].entries()) {
    await app.retype(index + 1, text);
    await app.confirm(index + 1);
  }

  const sent = join(scratch(), 'review.xlf');
  await app.willSave(sent);
  await run('Export for review');
  await page.getByRole('combobox', { name: 'Export as' }).selectOption('xliff');
  expect(await violations(page)).toEqual([]);
  await button('Save as').click();
  await button('Done').click();

  await app.row(2).locator('.target').click();
  await app.retype(2, 'Wir harren aus.');
  const edited = readFileSync(sent, 'utf8')
    .replace('ist spät', 'hat Verspätung')
    .replace('warten', 'warten ab');
  await app.willOpen(fileWith('back.xlf', edited));
  await run('Take back a review');
  await page.getByText('You changed it too.').waitFor();
  expect(await violations(page)).toEqual([]);
  await button('Take 1 edit').click();
  await eventually(() => app.targetText(1)).toBe('Der Zug hat Verspätung.');
  await page.getByText('Took 1 edit').waitFor();
  expect(readFileSync(await app.exportAs('a.txt'), 'utf8')).toBe('Der Zug hat Verspätung. Wir harren aus.');
  expect(app.errors).toEqual([]);
});
