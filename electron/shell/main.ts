import { app, dialog, nativeTheme, type BrowserWindow } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { homeFolder } from '../workbench/home.ts';
import { openWorkbench, type Workbench } from '../workbench/workbench.ts';
import { flushBeforeClosing } from './closing.ts';
import { confineChromium } from './confine.ts';
import { serveDialogs } from './dialogs.ts';
import { download } from './download.ts';
import { forkUtility } from './launcher.ts';
import { showMenus } from './menus.ts';
import { declarePageScheme, PAGE_URL, servePage } from './page.ts';
import { ICON, RESOURCES } from './resources.ts';
import { serveWorkbench } from './rpc.ts';
import { createWindow } from './window.ts';

async function start(home: string): Promise<void> {
  // Electron keeps its single-instance lock in the profile, so each data folder has its own.
  const profile = join(home, 'profile');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) return app.quit();
  declarePageScheme();
  confineChromium();
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    iconPath: ICON,
  });

  await app.whenReady();
  const workbench = await openWorkbench({
    home,
    resources: RESOURCES,
    launcher: forkUtility,
    fetch: download,
  });
  app.once('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void workbench.close().finally(() => app.exit());
  });

  nativeTheme.themeSource = (await workbench.api.getSettings()).theme;
  workbench.onEvent((event) => {
    if (event.type === 'settings') nativeTheme.themeSource = event.settings.theme;
  });
  const window = openWindow(workbench);
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

function openWindow(workbench: Workbench): BrowserWindow {
  const window = createWindow();
  servePage();
  serveWorkbench(window.webContents, workbench, serveDialogs(window, workbench.api));
  showMenus(window);
  flushBeforeClosing(window);
  // Loading is cut short only by a crash or by closing, and each has its own handler.
  window.loadURL(PAGE_URL.href).catch(() => {});
  return window;
}

const home = homeFolder();
// Not awaited: Electron is not ready until this module has been evaluated.
start(home).catch(async (error: Error) => {
  await app.whenReady();
  dialog.showErrorBox('Tulka cannot start', `${error.message}\n\nIts data is in ${home}`);
  app.exit(1);
});
