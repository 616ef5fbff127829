import { expect, test } from 'vitest';
import { keyLabel, shortcutOf } from '../../renderer/commands/keys.ts';

test.each([
  ['Control', { key: 'Enter', code: 'NumpadEnter', ctrlKey: true }, false, 'Mod+Enter'],
  ['Command on a Mac', { key: 'Enter', code: 'Enter', metaKey: true }, true, 'Mod+Enter'],
  ['Control on a Mac', { key: 'k', code: 'KeyK', ctrlKey: true }, true, 'Other+K'],
  ['a Russian layout', { key: 'л', code: 'KeyK', ctrlKey: true }, false, 'Mod+K'],
  ['a Lithuanian digit row', { key: 'ą', code: 'Digit1', ctrlKey: true }, false, 'Mod+1'],
  ['a German layout', { key: 'z', code: 'KeyY', ctrlKey: true }, false, 'Mod+Z'],
  ['AltGr', { key: '€', code: 'KeyE', ctrlKey: true, altKey: true }, false, 'Mod+Alt+E'],
])('reads %s', (_name, stroke, mac, expected) => expect(shortcutOf(stroke, mac)).toBe(expected));

test('labels keys as each platform does', () => {
  expect([keyLabel('Mod+Shift+S', false), keyLabel('Mod+Shift+S', true)]).toEqual(['Ctrl+Shift+S', '⌘⇧S']);
});
