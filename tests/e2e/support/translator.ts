import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { startHubServer } from '../../support/hub-server.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { launch, type App, type LaunchOptions } from './app.ts';

const running = new Set<App>();
afterAll(async () => {
  for (const app of running) {
    // Quitting could wait for an answer about unsaved typing.
    await app.electron.evaluate(({ app }) => app.exit()).catch(() => {});
    await app.quit();
  }
});

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 });

/** The model knows the city's name only in English, which a glossary has to put right. */
export const dictionaryModel = () =>
  writeTinyModel(join(scratch(), 'dictionary-en-de'), {
    dictionary: {
      The: 'Der',
      train: 'Zug',
      reaches: 'erreicht',
      today: 'heute',
      is: 'ist',
      late: 'spät',
      We: 'Wir',
      wait: 'warten',
    },
  });

/** A local server that gives the dictionary model out as the one that Tulka recommends. */
export const serveModel = () => startHubServer({ 'Helsinki-NLP/opus-mt-en-de': dictionaryModel() });

export function fileWith(name: string, content: string | Uint8Array) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** Starts the app, with the steps that a translator takes in it. It is closed when the test file ends. */
export async function sitDown(home = scratch(), options?: LaunchOptions) {
  const app = await launch(home, options);
  running.add(app);
  app.electron.on('close', () => running.delete(app));
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const target = (number: number) =>
    page.getByRole('textbox', { name: `Target of segment ${number}`, exact: true });
  const row = (number: number) =>
    page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: String(number), exact: true }) });
  await page.getByRole('main').waitFor();

  return {
    ...app,
    home,
    button,
    row,
    /** The editor, once the cursor is in that segment. */
    target,
    /** The text of a segment's target or of the suggestion that waits in it, without tags. */
    targetText: (number: number) =>
      row(number)
        .locator('.target .segment')
        .evaluate((cell) => {
          const copy = cell.cloneNode(true) as Element;
          copy.querySelectorAll('.tag').forEach((tag) => tag.remove());
          return copy.textContent;
        }),
    statusOf: (number: number) => row(number).locator('.status [role=img]').getAttribute('aria-label'),

    async dropOnProjects(...paths: string[]) {
      await app.menu('show-projects');
      await page.getByRole('heading', { name: 'Recent projects' }).waitFor();
      await app.drop(...paths);
      await button('Create project').waitFor();
    },

    async startProject(path: string) {
      await this.dropOnProjects(path);
      await button('Create project').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await page.getByRole('textbox', { name: 'Target of segment' }).waitFor();
    },

    downloadModel: () => button(/^Download OPUS-MT$/).click(),

    async addModel(folder: string) {
      await app.menu('show-models');
      await app.willOpen(folder);
      await button('Add from folder').click();
    },

    async retype(number: number, text: string) {
      await target(number).press('ControlOrMeta+A');
      await page.keyboard.type(text);
    },

    async confirm(number: number) {
      await target(number).press('ControlOrMeta+Enter');
    },

    /** `choice` answers the question about suggestions that were not accepted. */
    async exportAs(name: string, choice?: 'Leave them out' | 'Use the suggestions') {
      const path = join(scratch(), name);
      await app.willSave(path);
      await app.menu('export');
      if (choice) await page.getByRole('radio', { name: choice }).check();
      await button('Save as').click();
      await button('Done').click();
      return path;
    },
  };
}

export type Translator = Awaited<ReturnType<typeof sitDown>>;
