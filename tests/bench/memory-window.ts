// Types and confirms in the real window while it imports a memory, such as the TMX that memory.ts leaves in --home:
// xvfb-run -a node tests/bench/memory-window.ts FILE, after a build.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/support/app.ts';
import { corpus } from '../support/data.ts';
import { EDITOR, report, time } from './window-timing.ts';

const TYPED = 'Markieren Sie eine Zelle ';

const home = mkdtempSync(join(tmpdir(), 'tulka-bench-'));
const document = join(home, 'manual.txt');
writeFileSync(document, corpus('libreoffice-help-en-de/test.en').join('\n\n'));
const app = await launch(home);
try {
  const { page } = app;
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('main').waitFor();
  await app.menu('show-projects');
  await page.getByRole('heading', { name: 'Recent projects' }).waitFor();
  await app.drop(document);
  await click('Create project');
  await page.locator(EDITOR).waitFor();

  async function translate(when: string, goesOn: (typed: number) => boolean): Promise<void> {
    const [keys, confirms]: number[][] = [[], []];
    while (goesOn(keys.length)) {
      for (const key of TYPED) {
        await sleep(90);
        keys.push(await time(page, EDITOR, () => page.keyboard.press(key)));
      }
      const next = `${EDITOR}:not([aria-label="${await page.locator(EDITOR).getAttribute('aria-label')}"])`;
      confirms.push(await time(page, next, () => page.keyboard.press('ControlOrMeta+Enter')));
    }
    await report(`Keystroke, ${when}`, keys.length, async (turn) => keys[turn]);
    await report(`Confirm and next, ${when}`, confirms.length, async (turn) => confirms[turn]);
  }

  await translate('before', (typed) => typed < 100);
  await app.drop(resolve(process.argv[2]));
  await click('Import');
  const start = performance.now();
  let seconds: number | undefined;
  void page
    .getByText(/^Imported [\d,]+ entries/)
    .waitFor({ timeout: 0 })
    .then(() => (seconds = (performance.now() - start) / 1000));
  await page.getByRole('textbox', { name: 'Target of segment' }).focus();
  await translate('during the import', () => seconds === undefined);
  console.log(`Import: ${seconds?.toFixed(1)} s`);
  await translate('after', (typed) => typed < 200);
} finally {
  await app.quit();
  rmSync(home, { recursive: true });
}
