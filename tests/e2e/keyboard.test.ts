import { beforeAll, expect, test, vi } from 'vitest';
import { violations } from './support/accessibility.ts';
import { eventually, fileWith, sitDown, type Translator } from './support/translator.ts';

const xliff = (language: string, ...units: string[]) =>
  fileWith(
    `${language}.xlf`,
    `<xliff version="1.2"><file original="a" datatype="plaintext" source-language="en" target-language="${language}"><body>${units
      .map((unit, id) => `<trans-unit id="${id}" xml:space="preserve">${unit}</trans-unit>`)
      .join('')}</body></file></xliff>`,
  );

let app: Translator;

const press = async (...keys: string[]) => {
  for (const key of keys) await app.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
};
const type = (text: string) => app.page.keyboard.type(text);
const text = (number: number) =>
  eventually(async () => (await app.targetText(number)).replaceAll('\u00a0', '~'));
const menuItems = () =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap(({ submenu }) => submenu.items)
      .map(({ id, role, accelerator, enabled }) => ({ id: id ?? role, role, accelerator, enabled })),
  );
const menuItem = (id: string) => eventually(async () => (await menuItems()).find((item) => item.id === id));
const focusIsIn = (selector: string) => app.page.locator(`${selector}:focus-within`).waitFor();

async function startIn(language: string, path: string) {
  await app.dropOnProjects(path);
  const field = app.page.getByRole('combobox', { name: 'Target language' });
  await vi.waitUntil(async () => (await field.inputValue()) === language, 20_000);
  await app.button('Create project').click();
  await focusIsIn('.ProseMirror');
}

async function usePreset(label: string) {
  await press('F1');
  await app.page.getByRole('combobox', { name: 'Keys as in' }).selectOption({ label });
  await app.button('Close').click();
}

beforeAll(async () => {
  app = await sitDown();
  const sources = [
    'He said <g id="1">yes</g>.',
    'One\ttwo\u00a0three\nfour <g id="1">five</g>.',
    'Why?',
    'End.',
  ];
  await startIn('French', xliff('fr', ...sources.map((source) => `<source>${source}</source>`)));
});

test('French marks come as one types, also between two segments, and go back with one key', async () => {
  await type('Il dit: "oui"');
  await press('Mod+Enter');
  await type('"Un');
  await press('Mod+Shift+Space', 'Mod+Shift+_');
  await type('a!');
  await press('Backspace');
  await type(' "');
  await text(1).toBe('Il dit~: «~oui~»');
  await text(2).toBe('«~Un~\u2011a!~»');
  await press('Mod+Z');
  await text(2).toBe('«~Un~\u2011a! "');
});

test('white space shows without moving the text, and the font grows', async () => {
  const place = () =>
    app
      .row(2)
      .locator('.tag')
      .first()
      .evaluate((tag) => {
        const [chip, cell] = [tag, tag.closest('.segment')].map((element) => element.getBoundingClientRect());
        return [chip.x - cell.x, chip.y - cell.y].map(Math.round);
      });
  const before = await place();
  await press('Mod+Shift+8');
  await eventually(() =>
    app
      .row(2)
      .locator('[data-space]')
      .evaluateAll((marks) => marks.map(({ dataset }) => dataset.space).join(' ')),
  ).toBe('tab fixed break plain fixed fixed plain');
  expect(await place()).toEqual(before);
  await app.menu('larger-text');
  await eventually(async () => (await place())[0]).toBeGreaterThan(before[0]);
});

test('F6 goes round the window, and Escape back to the target', async () => {
  for (const part of ['aside', 'footer', 'header', '.ProseMirror']) {
    await press('F6');
    await focusIsIn(part);
  }
  await press('Shift+F6');
  await focusIsIn('header');
  await press('Escape');
  await focusIsIn('.ProseMirror');
});

test('menus follow what can be done, and fields keep the system’s undo', async () => {
  await menuItem('undo').toMatchObject({ role: null, enabled: true });
  await press('Mod+F');
  await menuItem('undo').toMatchObject({ role: 'undo' });
  await press('Escape', 'Mod+1');
  await menuItem('confirm').toMatchObject({ enabled: false });
  await press('Mod+2');
  await focusIsIn('.ProseMirror');
});

test.each([
  ['Trados', 'CommandOrControl+Insert'],
  ['memoQ', 'CommandOrControl+Shift+S'],
  ['OmegaT', 'CommandOrControl+Shift+R'],
  ['Tulka', 'CommandOrControl+Shift+S'],
])('the %s preset has no two commands on one key, and no AltGr', async (preset, copySource) => {
  await usePreset(preset);
  await menuItem('copy-source').toMatchObject({ accelerator: copySource, enabled: true });
  const keys = (await menuItems()).flatMap(({ accelerator }) => accelerator ?? []);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at || key.includes('Control+Alt'))).toEqual([]);
});

test('with OmegaT’s keys, Enter confirms in the target and presses a button elsewhere', async () => {
  await usePreset('OmegaT');
  await app
    .button('Confirm')
    .filter({ hasText: /^Confirm\s+Enter$/ })
    .waitFor();
  await press('Mod+N');
  await type('Pourquoi?\nFin');
  await text(4).toBe('Fin');
  await press('Shift+F6');
  await focusIsIn('header');
  await press('Enter');
  expect([await app.statusOf(3), await app.statusOf(4)]).toEqual(['Confirmed', 'Draft']);
  await usePreset('Tulka');
});

test('in Arabic the caret passes every letter, tag and figure once, from the right', async () => {
  const unit = '<source>Use <g id="1">it</g> now.</source><target>في <g id="1">Word</g> 19 الآن.</target>';
  await startIn('Arabic', xliff('ar', unit));
  await press('Home');
  await type('أ');
  await press(...Array(10).fill('ArrowLeft'), 'Delete');
  await type('2');
  await press('End', 'ArrowRight', 'Backspace');
  await text(1).toBe('أفي Word 29 الآ.');
  const [box, frame] = await Promise.all([
    app.target(1).locator('.tag').first().boundingBox(),
    app.target(1).boundingBox(),
  ]);
  expect(box.x).toBeGreaterThan(frame.x + frame.width / 2);
});

test('axe finds nothing on any screen, the palette or the sheet, in light or dark', async () => {
  for (const view of [
    'editor',
    'projects',
    'models',
    'memory',
    'glossary',
    'settings',
    'commands',
    'shortcuts',
  ]) {
    await app.menu(`show-${view}`);
    await app.page.locator(`dialog, [aria-current=page]:has-text("${view}")`).waitFor();
    await app.page.emulateMedia({ colorScheme: 'light' });
    expect(await violations(app.page), view).toEqual([]);
    await app.page.emulateMedia({ colorScheme: 'dark' });
    expect(await violations(app.page, ['color-contrast', 'link-in-text-block']), `${view}, dark`).toEqual([]);
    await press('Escape');
  }
  expect(app.errors).toEqual([]);
});
