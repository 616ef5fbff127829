import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { AS_ROOT } from '../../../.ci/commands.ts';
import { getElectron } from '../../../.ci/electron.ts';

export const ROOT = join(import.meta.dirname, '../../..');

export interface LaunchOptions {
  env?: Record<string, string>;
  /** A program that starts Electron in its turn. */
  executablePath?: string;
}

/** Starts the built app (`npm run build`) on the data folder `home`. It needs a display, such as xvfb-run's. */
export async function launch(home: string, { env, executablePath }: LaunchOptions = {}) {
  const electron = await _electron.launch({
    executablePath: executablePath ?? (await getElectron()),
    args: [ROOT],
    chromiumSandbox: !AS_ROOT,
    env: { ...process.env, TULKA_HOME: home, ...env },
  });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(20_000);

  /** Uncaught exceptions and console errors, which include breaches of the content policy. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.waitForLoadState();

  return {
    electron,
    page,
    errors,

    /** Makes native open dialogs answer with these paths. */
    willOpen: (...filePaths: string[]) =>
      electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
      }, filePaths),

    /** Makes native save dialogs answer with this path. */
    willSave: (filePath: string) =>
      electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, filePath),

    /** Chooses the native menu's item for a command. */
    menu: (command: string) =>
      electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), command),

    /** Drags files from the disk and drops them in the middle of the window. */
    async drop(...files: string[]) {
      const session = await page.context().newCDPSession(page);
      const middle = await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, data, ...middle });
      }
      await session.detach();
    },

    /** The ids of the app's processes, by kind: `Browser`, `Tab`, or a utility's name such as `Tulka interactive`. */
    processes: async (): Promise<Record<string, number>> =>
      Object.fromEntries(
        await electron.evaluate(({ app }) =>
          app.getAppMetrics().map(({ name, type, pid }) => [name ?? type, pid]),
        ),
      ),

    /** Quits as the menu does, and waits until the process has ended. */
    quit: () => electron.close(),
  };
}

export type App = Awaited<ReturnType<typeof launch>>;
