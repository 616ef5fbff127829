import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { docx, paragraph } from '../support/docx.ts';
import { violations } from './support/accessibility.ts';
import { dictionaryModel, eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

let app: Translator;

beforeAll(async () => {
  app = await sitDown();
});
afterEach(() => expect(app.errors).toEqual([]));

test('a truncated model is named, with the cause, and is not installed', async () => {
  const folder = dictionaryModel();
  truncateSync(join(folder, 'model.safetensors'), 100_000);
  await app.addModel(folder);
  expect(await app.page.getByRole('alert').textContent()).toMatch(
    /model\.safetensors.*(truncated|cut short|incomplete)/,
  );
  await app.page.getByText('No models yet').waitFor();
  await app.button('Dismiss').click();
});

test('a truncated document is named, with the cause', async () => {
  await app.dropOnProjects(fileWith('Broken.docx', docx(paragraph('We wait.')).subarray(0, 600)));
  await app.button('Create project').click();
  expect(await app.page.getByRole('alert').textContent()).toMatch(
    /Broken\.docx.*(damaged|truncated|cut short)/,
  );
  await app.button('Cancel').click();
});

test('a model from a folder translates a text file, which keeps its line ends', async () => {
  await app.addModel(dictionaryModel());
  await app.page.getByText('dictionary-en-de is installed').waitFor();
  await app.startProject(fileWith('notice.txt', 'The train is late.\r\n\r\nWe wait.\r\n'));
  await eventually(() => app.targetText(2)).toBe('Wir warten.');
  await app.confirm(1);
  await app.confirm(2);
  expect(readFileSync(await app.exportAs('notice.de.txt'), 'utf8')).toBe(
    'Der Zug ist spät.\r\n\r\nWir warten.\r\n',
  );
});

test('an XLIFF file goes back with its tags, its old target and the new one', async () => {
  const done =
    '<trans-unit id="b"><source>We wait.</source><target state="final">Wir harren aus.</target></trans-unit>';
  const xliff = `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
    <file original="a" datatype="plaintext" source-language="en" target-language="de"><body>
      <trans-unit id="a"><source>The <g id="7">train</g> is late.</source></trans-unit>${done}
    </body></file></xliff>`;
  await app.startProject(fileWith('job.xlf', xliff));
  await eventually(() => Promise.all([1, 2].map(app.targetText))).toEqual([
    'Der Zug ist spät.',
    'Wir harren aus.',
  ]);
  await app.confirm(1);

  const exported = readFileSync(await app.exportAs('job.de.xlf'), 'utf8');
  expect(exported).toMatch(/<target[^>]*state="translated"[^>]*>Der <g id="7">Zug<\/g> ist spät\.<\/target>/);
  expect(exported).toContain(done);
});

test('a line never breaks between a tag and its word', async () => {
  const lines = await app
    .row(1)
    .locator('.segment')
    .first()
    .evaluate((source: HTMLElement) => {
      const tags = [...source.querySelectorAll('.tag')];
      const counts = Array.from({ length: 30 }, (_, step) => {
        source.style.width = `${100 + step * 2}px`;
        return new Set(tags.map((tag) => tag.getBoundingClientRect().top)).size;
      });
      source.style.width = '';
      return [...new Set(counts)];
    });
  expect(lines).toEqual([1]);
});

test('markup in a document, a glossary or the typing stays text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>late</b>';
  await app.startProject(fileWith('markup.txt', `The train ${markup}\nWe wait.`));
  await app.drop(fileWith('markup.tsv', `train\t${markup}\n`));
  await app.button(`Insert ${markup}`).waitFor();
  await app.retype(1, markup);
  await app.confirm(1);
  await app.target(2).waitFor();

  expect(await app.row(1).textContent()).toContain(`The train ${markup}`);
  expect(await app.targetText(1)).toBe(markup);
  expect(await app.page.locator('img[src], b').count()).toBe(0);
});

test.for(['light', 'dark'] as const)(
  'axe finds nothing on any screen in the %s theme',
  async (colorScheme) => {
    await app.page.emulateMedia({ colorScheme });
    const screens = {
      'show-projects': app.page.getByRole('heading', { name: 'Recent projects' }),
      'show-models': app.page.getByRole('list', { name: 'Downloads' }),
      'show-editor': app.target(2),
      export: app.page.getByRole('dialog').getByRole('table'),
      'show-commands': app.page.getByRole('dialog').getByRole('combobox'),
    };
    const found: string[] = [];
    for (const [command, landmark] of Object.entries(screens)) {
      await app.menu(command);
      await landmark.waitFor();
      found.push(...(await violations(app.page)).map((violation) => `${command}: ${violation}`));
      await app.page.keyboard.press('Escape');
    }
    expect(found).toEqual([]);
  },
);
