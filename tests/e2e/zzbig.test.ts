import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { corpus } from '../support/data.ts';
import { violations } from './support/accessibility.ts';
import { fileWith, sitDown, dictionaryModel } from './support/translator.ts';
test('big', async () => {
  const app = await sitDown();
  const { page } = app;
  await page.setViewportSize({ width: 1280, height: 720 });
  const shot = async (n) => {
    await page.screenshot({ path: `/tmp/glossary/${n}.png` });
  };
  const t = async (n, f) => {
    const s = performance.now();
    await f();
    await page.evaluate(() => new Promise((r) => requestAnimationFrame(() => setTimeout(r))));
    console.log(n, (performance.now() - s) | 0);
  };

  await app.startProject(
    fileWith(
      'help.txt',
      'The train reaches Nuremberg today with Acme.\n' +
        corpus('libreoffice-help-en-de/dev.en').slice(0, 400).join('\n'),
    ),
  );
  await app.drop(
    fileWith(
      'client.csv',
      'en,de,note,kind,forbidden\ntrain,Zug,Also for trams in this manual.,term,Bahn;\ntrain,Eisenbahn,,,\nNuremberg,Nürnberg,,place,\nAcme,,,dnt,\ntoday,am heutigen Tage,,,\n',
    ),
  );
  await app.button('Insert Zug').waitFor();
  await page.waitForTimeout(1500);
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.target(1).press('Control+Shift+E');
  await page.keyboard.press('ArrowDown');
  await shot('terms');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(400);
  console.log(await app.targetText(1));
  const sel = async (n) =>
    console.log(
      n,
      await page.evaluate(() =>
        [
          getSelection().anchorNode?.textContent.slice(0, 50),
          getSelection().anchorOffset,
          document.activeElement.tagName,
        ].join(),
      ),
    );
  await sel(0);
  await page.keyboard.press('Control+Shift+E');
  await sel(1);
  await page.keyboard.press('ArrowDown');
  await sel(2);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Edit entry' }).waitFor();
  await sel(3);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(200);
  await sel(4);
  await page.keyboard.type('!');
  console.log(await app.targetText(1));
  await page.emulateMedia({ colorScheme: 'light' });
  await app.button(/^client\.csv/).click();
  await page.getByRole('grid', { name: 'Entries' }).waitFor();
  await app.drop('/tmp/glossary/big.csv');
  await page.getByRole('combobox', { name: 'Column 2' }).waitFor();
  await shot('bigimport');
  await t('import', async () => {
    await page.keyboard.press('Enter');
    await page.getByText('Loaded 100,000').waitFor();
  });
  await t('load', () => page.locator('[aria-rowcount="100001"]').waitFor());
  for (const k of 'abc') await t('search ' + k, () => page.keyboard.type(k));
  await page.getByRole('searchbox').fill('');
  await page.keyboard.press('ArrowDown');
  await t('end', () => page.keyboard.press('End'));
  await t('up', () => page.keyboard.press('ArrowUp'));
  await t('edit', async () => {
    await page.keyboard.type('train');
    await page.keyboard.press('Tab');
    await page.getByText('Conflict').first().waitFor();
  });
  await t('sort', () => page.getByRole('button', { name: 'German', exact: true }).click());
  await page.getByRole('grid').focus();
  await t('edit sorted', async () => {
    await page.keyboard.type('Aaa\n');
    await page.getByText('Aaa').first().waitFor();
  });
  await shot('big');
  await page.keyboard.type('Left open');
  await app.menu('show-editor');
  await app.button(/^big\.csv/).click();
  await page.keyboard.type('Left open');
  await page.getByText('1 of 100,000').waitFor();
  await page.getByRole('searchbox').fill('');
  await page.keyboard.press('ArrowDown');
  await t('all', () => page.keyboard.press('Control+A'));
  await t('delete all', async () => {
    await page.keyboard.press('Delete');
    await page.getByText('Deleted 100,000').waitFor({ timeout: 60000 });
  });
  await t('undo', async () => {
    await page.keyboard.press('Control+Z');
    await page.getByText('Undone').waitFor({ timeout: 60000 });
  });
  await app.button(/^Proposals/).click();
  await page.getByRole('gridcell').nth(8).waitFor();
  await shot('props');
  console.log(app.errors);
}, 300000);
