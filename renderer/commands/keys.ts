/** A shortcut is written `Mod+Shift+E`: `Mod` is Command on a Mac and Control elsewhere. */

const IS_MAC = navigator.platform.startsWith('Mac');

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/**
 * On a Cyrillic or Arabic keyboard, and on a Lithuanian one's digit row, the key's place stands in for the
 * character that it lacks.
 */
function keyOf({ key, code }: Keystroke): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (place && (code.startsWith('Digit') || /^\P{ASCII}$/u.test(key))) return place;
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

const LABELS: Record<string, string> = { Mod: 'Ctrl', ArrowUp: '↑', ArrowDown: '↓' };
const MAC_LABELS: Record<string, string> = { ...LABELS, Mod: '⌘', Alt: '⌥', Shift: '⇧', Enter: '↩' };

export function keyLabel(shortcut: string, mac = IS_MAC): string {
  const labels = mac ? MAC_LABELS : LABELS;
  return shortcut
    .split('+')
    .map((key) => labels[key] ?? key)
    .join(mac ? '' : '+');
}
