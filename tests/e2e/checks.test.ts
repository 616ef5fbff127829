import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TINY_DICTIONARY } from '../support/dictionary.ts';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown } from './support/translator.ts';

test('a translator corrects spelling and works through the report by keyboard', async () => {
  const translator = await sitDown();
  const { page, target, targetText, row, button } = translator;
  const { keyboard } = page;
  await translator.startProject(fileWith('a.txt', 'We wait 15 minutes.\n\nThe train is late.\n'));
  await target(1).pressSequentially('Wir warten 16 Minuten.');
  await row(1).getByText('The source has “15”, but the target has “16”.').waitFor();
  await translator.confirm(1);
  await target(2).pressSequentially('Der Zuk ist spääät.');

  await keyboard.press('F7');
  await translator.willOpen(
    fileWith('de.oxt', zipSync({ 'de.aff': TINY_DICTIONARY.aff, 'de.dic': TINY_DICTIONARY.dic })),
  );
  await button('Add from file').click();
  await page.getByText('Installed', { exact: true }).waitFor();
  await keyboard.press('Escape');
  await eventually(() => page.locator('.misspelt').allTextContents()).toEqual(['Zuk', 'spääät']);

  await target(2).press('F7');
  await page.getByRole('option', { name: 'Zug' }).waitFor();
  await keyboard.press('Enter');
  await eventually(() => targetText(2)).toBe('Der Zug ist spääät.');
  await page.locator('.misspelt', { hasText: 'spääät' }).click({ button: 'right' });
  await page.getByRole('option', { name: 'Add to my words' }).click();
  await eventually(() => page.locator('.misspelt').count()).toBe(0);

  await keyboard.press('F8');
  await page.getByText('1 finding in 2 segments').waitFor();
  expect(await violations(page)).toEqual([]);
  await keyboard.press('Enter');
  await row(1).getByRole('img', { name: '1 finding' }).waitFor();
  await target(1).press('ControlOrMeta+Shift+D');
  await row(1).getByRole('img', { name: '1 finding' }).waitFor({ state: 'detached' });
  expect(translator.errors).toEqual([]);
});
