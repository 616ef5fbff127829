// Times the real window on a large project: xvfb-run -a node tests/bench/window.ts [--model FOLDER], after a build.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import type { JobView } from '../../electron/workbench/api.ts';
import { openWorkbench } from '../../electron/workbench/workbench.ts';
import { launch } from '../e2e/support/app.ts';
import { writeTinyModel } from '../support/tiny-model.ts';
import { EDITOR, report, time } from './window-timing.ts';

const SEGMENTS = 50_000;
const [OPENINGS, KEYS, CONFIRMS] = [20, 200, 60];
const WORDS = `the pump valve filter motor cover hose tank is was must not be checked cleaned opened replaced
  before after every each week month use start when it runs dry hot cold and or with without oil water`.split(
  /\s+/,
);

const { values } = parseArgs({ options: { model: { type: 'string' } } });

/** Every fifth segment is a repeat: half of those are one text, and the others one of 500. */
function sentence(index: number): string {
  let seed = 1 + (index % 10 === 0 ? 0 : index % 5 === 0 ? index % 5000 : index);
  const next = (): number => (seed = (seed * 48_271) % 2_147_483_647);
  const words = Array.from({ length: 8 + (next() % 13) }, () => WORDS[next() % WORDS.length]);
  return `The ${words.join(' ')}.`;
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
  for (const [name, count] of Object.entries({ small: 1, large: SEGMENTS })) {
    const path = join(folder, `${name}.txt`);
    writeFileSync(path, Array.from({ length: count }, (_, index) => sentence(index)).join('\n\n'));
    await finish(api.createProject({ from: 'en', to: 'de', paths: [path] }));
  }
  const dictionary = Object.fromEntries(WORDS.map((word) => [word, `${word}en`]));
  await finish(
    api.importModel({ path: values.model ?? writeTinyModel(join(folder, 'tiny'), { dictionary }) }),
  );
  await close();
}

async function measure(page: Page): Promise<void> {
  const open = async (name: string): Promise<number> => {
    await page.keyboard.press('ControlOrMeta+1');
    const button = page.getByRole('main').getByRole('button', { name: new RegExp(`^${name}`) });
    return time(page, EDITOR, () => button.click());
  };
  await report('Open', OPENINGS, () => open('small').then(() => open('large')));

  await report('Confirm and next', CONFIRMS, async () => {
    await page.waitForFunction((editor) => document.querySelector(editor)?.textContent, EDITOR);
    // A suggestion that has only just changed is not confirmed.
    await sleep(700);
    const label = await page.locator(EDITOR).getAttribute('aria-label');
    return time(page, `${EDITOR}:not([aria-label="${label}"])`, () =>
      page.keyboard.press('ControlOrMeta+Enter'),
    );
  });

  const typed = 'Die Pumpe muss vor jedem Start gereinigt werden ';
  await report('Keystroke', KEYS, async (turn) => {
    if (turn % 100 === 0) await page.keyboard.press('ControlOrMeta+A');
    await sleep(90);
    return time(page, EDITOR, () => page.keyboard.press(typed[turn % typed.length]));
  });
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
