import { afterEach, beforeAll, expect, test } from 'vitest';
import { dictionaryModel, eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

let app: Translator;
const ghost = () =>
  app.page.locator('.ghost > *').evaluateAll((parts) => parts.map((part) => part.dataset.text).join(''));
const press = (key: string) => app.page.keyboard.press(key);

beforeAll(async () => {
  app = await sitDown();
  await app.addModel(dictionaryModel());
  await app.page.getByText('is installed').waitFor();
  await app.startProject(
    fileWith('Trains.txt', 'The train is late today.\n\nWe wait today.\n\nThe train is here.\n\nWe wait.'),
  );
  await app.row(4).getByText('Wir warten.').waitFor();
});
afterEach(() => expect(app.errors).toEqual([]));

test('typing replaces a waiting suggestion, and the model completes what was typed', async () => {
  await app.page.keyboard.type('Der Z');
  expect([await app.targetText(1), await ghost()]).toEqual(['Der Z', 'ug ist spät heute.']);
  await press('Backspace');
  await app.page.keyboard.type('X i');
  await eventually(ghost).toBe('st spät heute.');
  await press('Tab');
  await press('Tab');
  expect([await app.targetText(1), await ghost()]).toEqual(['Der X ist spät', ' heute.']);
  await press('Shift+Tab');
  expect([await app.targetText(1), await ghost()]).toEqual(['Der X ist spät heute.', '']);
  await press('Tab');
  expect(await app.target(1).and(app.page.locator(':focus')).count()).toBe(1);
});

test('ghost text is never confirmed, and the translator is told that it was left out', async () => {
  await app.confirm(1);
  await app.page.getByText('Type to replace it').waitFor();
  await app.page.keyboard.type('Wir');
  await app.button('Take all').waitFor();
  await eventually(ghost).toBe(' warten heute.');
  await app.confirm(2);
  await app.target(3).waitFor();
  expect(await app.targetText(2)).toBe('Wir');
  await app.page.getByText('Segment 2 was confirmed as typed').waitFor();
  expect(await app.page.getByText('Segment 1 was confirmed').count()).toBe(0);
});

test('an input method composes undisturbed, and the completion follows what it wrote', async () => {
  const input = await app.page.context().newCDPSession(app.page);
  for (const text of ['d', 'de', 'der']) {
    await input.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await eventually(() => app.targetText(3)).toBe(text);
    expect(await app.page.locator('.ghost:visible').count()).toBe(0);
  }
  await input.send('Input.insertText', { text: 'Der' });
  await eventually(ghost).toBe(' Zug ist here.');
  expect(await app.targetText(3)).toBe('Der');
  await press('Escape');
  expect(await ghost()).toBe('');
});

test('the word at the caret can be replaced by one of the model’s', async () => {
  await press('ControlOrMeta+ArrowDown');
  await app.retype(4, 'Wir gehen');
  await press('ControlOrMeta+D');
  await app.page.getByRole('option', { name: 'warten', exact: true }).waitFor();
  await press('Enter');
  await eventually(() => app.targetText(4)).toBe('Wir warten');
});

test('glossaries and memories are chosen with the documents, and a long dialog starts in its first field', async () => {
  await app.menu('show-projects');
  const more = ['a', 'b', 'c', 'd'].map((name) => fileWith(`${name}.txt`, 'We wait.'));
  await app.willOpen(
    fileWith(
      'Long.html',
      `<p>${'The train is late today '.repeat(4)}today.</p><p><b>We</b> wait today.</p><p>The train</p>`,
    ),
    ...more,
    fileWith('terms.csv', 'en,de\nplatform,Gleis\n'),
  );
  await press('ControlOrMeta+O');
  await app.page.getByLabel('Project name').and(app.page.locator(':focus')).waitFor();
  await app.page.getByRole('dialog').locator('select').first().press('Enter');
  await app.page.getByText('terms.csv · 1 entry').waitFor();
});

test('End goes to the end of a waiting suggestion of several lines, and keeps it', async () => {
  await app.page.getByText('Type to replace it').waitFor();
  const suggested = await app.targetText(1);
  await app.target(1).press('End');
  await app.page.keyboard.type('X');
  expect(await app.targetText(1)).toBe(`${suggested}X`);
});

test('a translation of one’s own can begin with a tag', async () => {
  await press('ControlOrMeta+ArrowDown');
  await app.target(2).getByText('heute').waitFor();
  await press('ControlOrMeta+T');
  await app.page.keyboard.type('Ihr');
  await eventually(() => app.targetText(2)).toBe('Ihr');
  expect(await app.target(2).locator('.tag:not(.ghost *)').count()).toBe(1);
});

test('an entry added from a waiting suggestion corrects that suggestion', async () => {
  await press('ControlOrMeta+ArrowDown');
  await app.target(3).getByText('Zug').waitFor();
  for (const key of ['End', 'Shift+ArrowLeft', 'ControlOrMeta+Shift+T']) await press(key);
  await app.page.getByLabel('Source (English)').fill('train');
  await app.page.getByLabel('Equivalents (German)').fill('Express');
  await press('Enter');
  await eventually(() => app.targetText(3)).toBe('Der Express');
});
