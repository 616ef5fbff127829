import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

const OPENING = ['Open the door; wait.', 'Close it.', 'Open the door; wait.', 'A red door.'];
const SPARE = 14;

let app: Translator;

const press = async (...keys: string[]) => {
  for (const key of keys) await app.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
};
const type = (text: string) => app.page.keyboard.type(text);
const rows = (...numbers: number[]) =>
  eventually(() =>
    Promise.all(
      numbers.map(async (number) => `${await app.statusOf(number)} ${await app.targetText(number)}`.trim()),
    ),
  );
const shown = () => eventually(() => app.page.getByRole('rowheader').allTextContents());

beforeAll(async () => {
  const spare = Array.from({ length: SPARE }, (_, index) => `Line ${index}.`);
  app = await sitDown();
  await app.startProject(fileWith('doors.txt', [...OPENING, ...spare].join('\n\n')));
});

test('undo goes back past the typing to a confirm and its repeats, and redo returns it all', async () => {
  await type('Tür auf; warten.');
  await press('Mod+Enter');
  await type('Tür zu.');
  const done = ['Confirmed Tür auf; warten.', 'Draft Tür zu.', 'Draft Tür auf; warten.'];
  await rows(1, 2, 3).toEqual(done);
  // Typing that is wiped before it is saved is no step of undo.
  await app.page.getByText('2 drafts').waitFor();
  await press('Mod+A', 'Backspace');
  while ((await app.statusOf(1)) === 'Confirmed') {
    await press('Mod+Z');
    await app.page.locator('[role=textbox]:focus').waitFor();
  }
  await rows(1, 2, 3).toEqual(['Draft Tür auf; warten.', 'Empty', 'Empty']);
  await press('Mod+Y', 'Mod+Shift+Z');
  await app.target(2).waitFor();
  await type('Tür zu.');
  await rows(1, 2, 3).toEqual(done);
});

test('segments are selected, locked, split, merged and commented on by keyboard', async () => {
  await press('Mod+Shift+ArrowDown', 'Mod+Shift+L');
  await rows(2, 3).toEqual(['Locked Tür zu.', 'Locked Tür auf; warten.']);
  await press('Mod+Shift+L', 'Escape', 'Mod+Shift+J');
  await app.page.getByRole('dialog').waitFor();
  await press('Enter', 'Mod+ArrowDown');
  await type('Ja.');
  await rows(3, 4).toEqual(['Draft Tür auf; warten.', 'Draft Ja.']);
  await press('Mod+ArrowUp', 'Mod+J');
  await type('!');
  await rows(3, 4).toEqual(['Draft Tür auf; warten. Ja.!', 'Empty']);

  await press('Mod+Shift+N');
  await app.page.getByRole('textbox', { name: 'Comment on segment 3' }).pressSequentially('Which door?\n');
  await app.row(3).getByText('Which door?').waitFor();
  await press('Mod+Shift+H');
  await app.button('Restore').last().click();
  await rows(3).toEqual(['Draft Tür auf; warten.']);
});

test('a filter narrows the grid, and a replacement in all of it is one step', async () => {
  await press('Escape', 'Mod+F');
  await type('door');
  await shown().toEqual(['1', '3', '4']);
  await press('Enter', 'Mod+Home', 'Mod+ArrowDown');
  await app.target(3).waitFor();

  await press('Mod+H');
  await app.button('Regular expression').click();
  await app.page.getByRole('textbox', { name: 'Find' }).fill(String.raw`\btür (\w+)`);
  await app.page.getByRole('textbox', { name: 'Replace with' }).fill('Tor $1');
  await press('Mod+Enter');
  await rows(1, 2).toEqual(['Confirmed Tor auf; warten.', 'Draft Tor zu.']);
  expect(await violations(app.page)).toEqual([]);
  await press('Escape', 'Mod+Z');
  await rows(1, 2, 4).toEqual(['Confirmed Tür auf; warten.', 'Draft Tür zu.', 'Empty']);
});

test('no character is lost by confirming, moving on or quitting in the same instant', async () => {
  const text = fc.stringMatching(/^[a-zäß]{1,5}( [a-z]{1,5})?$/);
  const leave = fc.constantFrom('Enter', 'shift+Enter', 'Down', 'U');
  const visits = fc.sample(fc.tuple(text, leave), SPARE);
  await press('Mod+L');
  await type(`${OPENING.length + 1}\n`);
  await app.target(OPENING.length + 1).waitFor();

  // Playwright waits for each key. These come in one burst, faster than any segment can open.
  await app.electron.evaluate(({ BrowserWindow }, visits) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    for (const [order, [text, leave]] of visits.entries()) {
      for (const keyCode of text) webContents.sendInputEvent({ type: 'char', keyCode });
      if (order === visits.length - 1) break;
      const [keyCode, ...held] = leave.split('+').reverse();
      const modifiers = [process.platform === 'darwin' ? 'meta' : 'control', ...held];
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode, modifiers });
    }
  }, visits);
  await press('Shift');
  expect(app.errors).toEqual([]);
  await app.quit();

  const db = new Sqlite(join(app.home, 'tulka.db'));
  const stored = db.prepare(
    `SELECT target ->> 0 FROM segments WHERE source LIKE '["Line %' ORDER BY position`,
  );
  expect(stored.pluck().all()).toEqual(visits.map(([text]) => text));
  db.close();
});
