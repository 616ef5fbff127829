import { expect, test } from 'vitest';
import { rule, srx } from '../support/srx.ts';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown } from './support/translator.ts';

test('a project is split by imported SRX rules, which stay while it uses them', async () => {
  const app = await sitDown();
  const { page } = app;
  const choice = page.getByLabel('Sentence rules');
  const chosen = () => choice.locator('option:checked').textContent();
  const importRules = async (name, content) => {
    await app.willOpen(fileWith(name, content));
    await app.button('Import SRX').click();
  };

  await app.dropOnProjects(fileWith('page.html', '<p>We wait; the <b>train</b> is late. It rains.'));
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
  expect(await page.getByRole('alert').textContent()).toContain('“page” uses these rules');
  expect(app.errors).toEqual([]);
});
