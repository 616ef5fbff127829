import { expect, test } from 'vitest';
import { acceleratorOf, keyLabel, onPlatform, shortcutOf } from '../../renderer/commands/keys.ts';

test.each([
  ['Control', { key: 'Enter', code: 'NumpadEnter', ctrlKey: true }, false, 'Mod+Enter'],
  ['Command on a Mac', { key: 'Enter', code: 'Enter', metaKey: true }, true, 'Mod+Enter'],
  ['Control on a Mac', { key: 'k', code: 'KeyK', ctrlKey: true }, true, 'Other+K'],
  ['a Russian layout', { key: 'л', code: 'KeyK', ctrlKey: true }, false, 'Mod+K'],
  ['a Lithuanian digit row', { key: 'ą', code: 'Digit1', ctrlKey: true }, false, 'Mod+1'],
  ['a German layout', { key: 'z', code: 'KeyY', ctrlKey: true }, false, 'Mod+Z'],
  ['a space', { key: '\u00a0', code: 'Space', ctrlKey: true, shiftKey: true }, false, 'Mod+Shift+Space'],
  ['a German hyphen', { key: '_', code: 'Slash', ctrlKey: true, shiftKey: true }, false, 'Mod+Shift+-'],
  ['a Russian comma', { key: 'б', code: 'Comma', ctrlKey: true }, false, 'Mod+,'],
  ['AltGr', { key: '€', code: 'KeyE', ctrlKey: true, altKey: true }, false, 'Mod+Alt+E'],
])('reads %s', (_name, stroke, mac, expected) => expect(shortcutOf(stroke, mac)).toBe(expected));

test('labels keys as each platform does', () => {
  expect([keyLabel('Mod+Shift+S', false), keyLabel('Mod+Shift+S', true)]).toEqual(['Ctrl+Shift+S', '⌘⇧S']);
});

test('leaves a Mac its own keys, and Option for typing', () => {
  const keys = ['Mod+H', 'Alt+Shift+T', 'Mod+ArrowUp'];
  expect(keys.map((key) => onPlatform(key, false))).toEqual(keys);
  expect(keys.map((key) => acceleratorOf(onPlatform(key, true)))).toEqual([
    'Control+H',
    'Control+Shift+T',
    'CommandOrControl+Up',
  ]);
});
