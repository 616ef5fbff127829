import type { App } from '../app/app.svelte.ts';
import type { MenuItem, NativeMenu } from '../bridge.d.ts';
import { MENUS } from './command.ts';
import { AREAS, COMMAND_IDS, COMMANDS, isAvailable, keyFor, menuOf, type CommandId } from './commands.ts';
import { acceleratorOf } from './keys.ts';

/** What has the keyboard, if it keeps keys from the commands. */
export type Holder = 'dialog' | 'field' | undefined;

/** The menu bar: each area's commands are a group in the menu that they name. */
export function menusOf(app: App, holder: Holder): NativeMenu[] {
  function itemOf(id: CommandId): MenuItem {
    const enabled = holder !== 'dialog' && isAvailable(app, id);
    if ((id === 'undo' || id === 'redo') && (holder || !enabled)) return { role: id };
    const shortcut = keyFor(app, id);
    return { id, label: COMMANDS[id].title, accelerator: shortcut && acceleratorOf(shortcut), enabled };
  }

  return Object.entries(MENUS).map(([menu, label]) => ({
    label,
    groups: AREAS.map((area) => COMMAND_IDS.filter((id) => id in area && menuOf(id) === menu).map(itemOf)),
  }));
}
