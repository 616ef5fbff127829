/** A shortcut is written `Mod+Shift+E`: `Mod` is Command on a Mac and Control elsewhere; `Other` is a Mac's Control. */

const IS_MAC = navigator.platform.startsWith('Mac');

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/**
 * On a Cyrillic or Arabic keyboard, and on a Lithuanian one's digit row, the key's place stands in for the
 * character that it lacks.
 */
function keyOf({ key, code }: Keystroke): string {
  if (code === 'Space') return code;
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? { Comma: ',', Minus: '-' }[code];
  if (place && (code.startsWith('Digit') || /^\P{ASCII}$/u.test(key))) return place;
  if (key === '_') return '-';
  return key.length === 1 ? key.toUpperCase() : key;
}

export function shortcutOf(stroke: Keystroke, mac = IS_MAC): string {
  const held = {
    Mod: mac ? stroke.metaKey : stroke.ctrlKey,
    Other: mac ? stroke.ctrlKey : stroke.metaKey,
    Alt: stroke.altKey,
    Shift: stroke.shiftKey,
  };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? name : []));
  return [...modifiers, keyOf(stroke)].join('+');
}

/** What stands in for a key that macOS keeps for itself, or that a Mac's keyboard lacks. */
const ON_MAC: Record<string, string> = {
  'Mod+H': 'Other+H',
  'Mod+M': 'Other+M',
  'Mod+Space': 'Other+R',
  'Mod+Insert': 'Other+I',
};

/** On a Mac, Option with a key types or erases text, so Control takes its place. */
export function onPlatform(shortcut: string, mac = IS_MAC): string {
  return mac ? (ON_MAC[shortcut] ?? shortcut.replace(/^Alt\b/, 'Other')) : shortcut;
}

const LABELS: Record<string, string> = {
  Mod: 'Ctrl',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};
const MAC_LABELS: Record<string, string> = {
  ...LABELS,
  Mod: '⌘',
  Other: '⌃',
  Alt: '⌥',
  Shift: '⇧',
  Enter: '↩',
};

export function keyLabel(shortcut: string, mac = IS_MAC): string {
  const labels = mac ? MAC_LABELS : LABELS;
  return shortcut
    .split('+')
    .map((key) => labels[key] ?? key)
    .join(mac ? '' : '+');
}

/** As Electron's menus write it. */
export function acceleratorOf(shortcut: string): string {
  return shortcut.replace('Mod', 'CommandOrControl').replace('Other', 'Control').replace('Arrow', '');
}
