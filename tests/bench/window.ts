// Times the real window, after a build: xvfb-run -a node tests/bench/window.ts [--model FOLDER] [--only open|editing|completion]
// Completions need a real English to German model, and the data folder.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import type { JobView } from '../../electron/workbench/api.ts';
import { openWorkbench } from '../../electron/workbench/workbench.ts';
import { launch } from '../e2e/support/app.ts';
import { corpus } from '../support/data.ts';
import { writeTinyModel } from '../support/tiny-model.ts';
import { EDITOR, report, time } from './window-timing.ts';

const SEGMENTS = 50_000;
const [OPENINGS, KEYS, CONFIRMS, COMPLETIONS] = [20, 200, 60, 40];
const WORDS = `the pump valve filter motor cover hose tank is was must not be checked cleaned opened replaced
  before after every each week month use start when it runs dry hot cold and or with without oil water`.split(
  /\s+/,
);

const { values } = parseArgs({ options: { model: { type: 'string' }, only: { type: 'string' } } });

/** Every fifth segment is a repeat: half of those are one text, and the others one of 500. */
function sentence(index: number): string {
  let seed = 1 + (index % 10 === 0 ? 0 : index % 5 === 0 ? index % 5000 : index);
  const next = (): number => (seed = (seed * 48_271) % 2_147_483_647);
  const words = Array.from({ length: 8 + (next() % 13) }, () => WORDS[next() % WORDS.length]);
  return `The ${words.join(' ')}.`;
}

/** Single sentences of about 20 words, with their translations. */
function news(): string[][] {
  const [sources, references] = ['en', 'de'].map((language) => corpus(`wmt-en-de/newstest2017.${language}`));
  return sources
    .map((source, line) => [source, references[line]])
    .filter(([source]) => /^(?:[\w,'-]+ ){17,21}\w+\.$/.test(source))
    .slice(0, COMPLETIONS);
}

async function prepare(folder: string): Promise<void> {
  const { api, onEvent, close } = await openWorkbench({ home: folder });
  const finish = async (started: Promise<JobView>): Promise<void> => {
    const { id } = await started;
    await new Promise<void>((resolve, reject) =>
      onEvent((event) => {
        if (event.type !== 'job' || event.job.id !== id || event.job.state === 'running') return;
        if (event.job.state === 'failed') reject(new Error(event.job.cause));
        else resolve();
      }),
    );
  };
  const projects = {
    small: values.model ? news().map(([source]) => source) : [sentence(0)],
    large: Array.from({ length: SEGMENTS }, (_, index) => sentence(index)),
  };
  for (const [name, lines] of Object.entries(projects)) {
    const path = join(folder, `${name}.txt`);
    writeFileSync(path, lines.join('\n\n'));
    await finish(api.createProject({ from: 'en', to: 'de', paths: [path] }));
  }
  const dictionary = Object.fromEntries(WORDS.map((word) => [word, `${word}en`]));
  await finish(
    api.importModel({ path: values.model ?? writeTinyModel(join(folder, 'tiny'), { dictionary }) }),
  );
  await close();
}

async function open(page: Page, name: 'small' | 'large'): Promise<number> {
  await page.keyboard.press('ControlOrMeta+1');
  const button = page.getByRole('main').getByRole('button', { name: new RegExp(`^${name}`) });
  return time(page, EDITOR, () => button.click());
}

/** Waits for the suggestion, and as long as it takes to glance at it: one that has just changed is not confirmed. */
async function read(page: Page): Promise<void> {
  await page.waitForFunction((editor) => document.querySelector(editor)?.textContent, EDITOR);
  await sleep(700);
}

async function confirm(page: Page): Promise<number> {
  await read(page);
  const label = await page.locator(EDITOR).getAttribute('aria-label');
  return time(page, `${EDITOR}:not([aria-label="${label}"])`, () =>
    page.keyboard.press('ControlOrMeta+Enter'),
  );
}

async function strike(page: Page, turn: number): Promise<number> {
  const typed = 'Die Pumpe muss vor jedem Start gereinigt werden ';
  if (turn % 100 === 0) await page.keyboard.press('ControlOrMeta+A');
  await sleep(90);
  return time(page, EDITOR, () => page.keyboard.press(typed[turn % typed.length]));
}

/** Types a translation's first words, and then times a letter that departs from the ghost text. */
async function complete(page: Page, reference: string, words: number): Promise<number> {
  await read(page);
  const start = `${reference.split(' ').slice(0, -1).slice(0, words).join(' ')} `;
  await page.keyboard.insertText(start);
  await sleep(700);
  const offered = await page.evaluate(() => document.querySelector<HTMLElement>('.ghost > *')?.dataset.text);
  const letter = reference
    .slice(start.length)
    .match(/[a-z]/gi)
    ?.find((one) => !offered?.startsWith(one));
  const taken = await time(page, '.ghost', () => page.keyboard.press(letter ?? 'x'));
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  return taken;
}

async function measure(page: Page): Promise<void> {
  const isWanted = (name: string): boolean => (values.only ?? name) === name;
  if (isWanted('open'))
    await report('Open', OPENINGS, () => open(page, 'small').then(() => open(page, 'large')));
  if (isWanted('editing')) {
    await open(page, 'large');
    await report('Confirm and next', CONFIRMS, () => confirm(page));
    await report('Keystroke', KEYS, (turn) => strike(page, turn));
  }
  if (isWanted('completion') && values.model) {
    const pairs = news();
    await open(page, 'small');
    await report('Completion', pairs.length, (turn) => complete(page, pairs[turn][1], 1 + (turn % 15)));
  }
}

const home = mkdtempSync(join(tmpdir(), 'tulka-bench-'));
try {
  await prepare(home);
  const app = await launch(home);
  await app.page.getByRole('main').waitFor();
  await measure(app.page).finally(app.quit);
} finally {
  rmSync(home, { recursive: true });
}
