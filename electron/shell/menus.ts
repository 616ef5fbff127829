import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { z } from 'zod';
import type { MenuItem, NativeMenu } from '../../renderer/bridge.d.ts';
import { CHANNELS } from './channels.ts';
import { listen } from './ipc.ts';

const Menus = z.array(
  z.object({
    label: z.string(),
    groups: z.array(
      z.array(
        z.union([
          z.object({
            id: z.string(),
            label: z.string(),
            accelerator: z.string().optional(),
            enabled: z.boolean(),
          }),
          z.object({ role: z.enum(['undo', 'redo']) }),
        ]),
      ),
    ),
  }),
);

const ON_MAC = process.platform === 'darwin';
const when = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

// Spelled out because the ready-made Mac menu adds speech and substitutions that alter typed text.
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

/** What the system does itself, at the foot of the menu with that label. */
const ROLES: Partial<Record<string, Item[]>> = {
  File: when(!ON_MAC, { role: 'quit' }),
  Edit: CLIPBOARD,
  View: [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    ...when(!app.isPackaged, { role: 'toggleDevTools' }),
  ],
  Help: when(!ON_MAC, { role: 'about' }),
};

/** Keeps the menu bar as the page describes it, and sets the menu that opens on text. */
export function showMenus(window: BrowserWindow): void {
  const contents = window.webContents;

  function itemOf(item: MenuItem): Item {
    if ('role' in item) return item;
    return {
      ...item,
      // The page has seen every key already, in its turn among those typed. A Mac registers them regardless.
      registerAccelerator: false,
      click: (_item, _window, event) =>
        event?.triggeredByAccelerator || contents.send(CHANNELS.menu, item.id),
    };
  }

  function show(menus: readonly NativeMenu[]): void {
    const bar = menus.map(({ label, groups }): Item => ({
      label: `&${label}`,
      submenu: [...groups.map((group) => group.map(itemOf)), ROLES[label] ?? []]
        .filter((group) => group.length > 0)
        .flatMap((group, order) => [...when(order > 0, { type: 'separator' }), ...group]),
    }));
    bar.splice(-1, 0, ...when(ON_MAC, { role: 'windowMenu' }));
    Menu.setApplicationMenu(Menu.buildFromTemplate([...when(ON_MAC, { role: 'appMenu' }), ...bar]));
  }

  // Electron's own menu, whose Reload would lose typing, must not show while the page loads.
  show(Object.keys(ROLES).map((label) => ({ label, groups: [] })));
  listen(contents, CHANNELS.setMenus, Menus, show);

  contents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup({ window });
  });
}
