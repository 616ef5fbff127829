import type { Settings } from '../../electron/workbench/api.ts';
import type { CommandId } from './commands.ts';

interface Preset {
  readonly title: string;
  /** The tool's own keys, where they differ from Tulka's. None has Control with Alt, which is AltGr on Windows. */
  readonly keys: Partial<Record<CommandId, string>>;
  /** New keys for the commands whose own the tool has taken. */
  readonly displaced: Partial<Record<CommandId, string>>;
}

export const PRESETS: Record<Settings['keys'], Preset> = {
  tulka: { title: 'Tulka', keys: {}, displaced: {} },
  trados: {
    title: 'Trados',
    keys: {
      'copy-source': 'Mod+Insert',
      'clear-target': 'Alt+Delete',
      'insert-tag': 'Mod+,',
      'take-match': 'Mod+T',
      'go-to': 'Mod+G',
      lock: 'Mod+L',
      split: 'Alt+Shift+T',
      'add-entry': 'Mod+F2',
      'insert-term': 'Mod+Shift+L',
      export: 'Shift+F12',
    },
    displaced: { 'show-settings': 'Mod+6' },
  },
  memoq: {
    title: 'memoQ',
    keys: {
      'insert-tag': 'F9',
      'take-match': 'Mod+Space',
      'next-unconfirmed': 'Mod+G',
      split: 'Mod+T',
      'add-entry': 'Mod+E',
      comment: 'Mod+M',
      concordance: 'Mod+K',
    },
    displaced: { 'insert-term': 'Mod+I', export: 'Mod+Shift+O', 'show-commands': 'Mod+Shift+K' },
  },
  omegat: {
    title: 'OmegaT',
    keys: {
      confirm: 'Enter',
      next: 'Mod+N',
      previous: 'Mod+P',
      'go-to': 'Mod+J',
      'copy-source': 'Mod+Shift+R',
      'take-suggestion': 'Mod+M',
      'add-entry': 'Mod+Shift+G',
      replace: 'Mod+K',
      export: 'Mod+D',
      'project-settings': 'Mod+E',
      'show-files': 'Mod+L',
    },
    displaced: {
      alternatives: 'F4',
      preview: 'Mod+Shift+P',
      merge: 'Mod+Shift+M',
      'undo-correction': 'Mod+Shift+T',
      'show-commands': 'Mod+Shift+K',
    },
  },
};
