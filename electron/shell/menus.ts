import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../renderer/bridge.d.ts';
import { CHANNELS } from './channels.ts';

const SEPARATOR: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

/** Sets the menu bar, and the menu that opens on text. */
export function showMenus(window: BrowserWindow): void {
  const command = (label: string, name: MenuCommand, key?: string): Item => ({
    id: name,
    label,
    accelerator: key && `CommandOrControl+${key}`,
    click: () => window.webContents.send(CHANNELS.menu, name),
  });
  const onMac = process.platform === 'darwin';
  const when = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

  const bar: Item[] = [
    ...when(onMac, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        command('&Open Documents…', 'open-documents', 'O'),
        command('Load &Glossary…', 'load-glossary'),
        command('&Import Memory…', 'import-memory'),
        command('Project &Settings…', 'project-settings'),
        command('&Export Translation…', 'export', 'E'),
        ...when(!onMac, SEPARATOR, { role: 'quit' }),
      ],
    },
    // Spelled out because the ready-made Mac menu adds speech and substitutions that alter typed text.
    { label: '&Edit', submenu: [{ role: 'undo' }, { role: 'redo' }, SEPARATOR, ...CLIPBOARD] },
    {
      label: '&View',
      submenu: [
        command('&Projects', 'show-projects', '1'),
        command('&Editor', 'show-editor', '2'),
        command('&Models', 'show-models', '3'),
        command('Memor&y', 'show-memory', '4'),
        SEPARATOR,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...when(!app.isPackaged, { role: 'toggleDevTools' }),
      ],
    },
    ...when(onMac, { role: 'windowMenu' }),
    {
      label: '&Help',
      role: 'help',
      submenu: [command('&Keyboard Shortcuts', 'show-shortcuts'), ...when(!onMac, { role: 'about' })],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(bar));

  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup({ window });
  });
}
