import fc from 'fast-check';
import { history, undo } from 'prosemirror-history';
import { EditorState, TextSelection } from 'prosemirror-state';
import { describe, expect, test } from 'vitest';
import { formatTagged, parseTagged as seg } from '../../electron/formats/notation.ts';
import { insert, insertNextTag, replaceAll, undoCorrection } from '../../renderer/editor/prose/edits.ts';
import { HELD_KEYS } from '../../renderer/editor/prose/held-keys.ts';
import { schema, toFragment, toSegment } from '../../renderer/editor/prose/schema.ts';

/** Runs commands on a target in which `|` marks the caret, or both ends of the selection. */
function after(marked: string, commands, corrections = []) {
  const parts = marked.split('|');
  const doc = schema.node('doc', null, toFragment(seg(parts.join('')), corrections));
  const [from, to] = [1, Math.max(1, parts.length - 1)].map(
    (count) => toFragment(seg(parts.slice(0, count).join(''))).size,
  );
  let state = EditorState.create({
    doc,
    selection: TextSelection.create(doc, from, to),
    plugins: [history()],
  });
  for (const command of commands) command(state, (tr) => (state = state.apply(tr)));
  return formatTagged(toSegment(state.doc.content));
}

const SOURCE = seg('Press <1>Save</1><2/>');
const type = (text: string) => insert(seg(text), SOURCE);

test('a segment passes through the editor unchanged, wherever its corrections lie', () => {
  const run = fc.constantFrom('a', ' ', '  ', '\n', '😀', '<b>', '&amp;', '<1>', '</1>', '<2/>');
  const correction = fc.record({
    start: fc.nat(12),
    end: fc.nat(12),
    replaced: fc.constant('x'),
    reason: fc.constant('steered'),
  });
  fc.assert(
    fc.property(fc.array(run), fc.array(correction), (runs, corrections) => {
      const segment = seg(runs.join(''));
      expect(toSegment(toFragment(segment, corrections))).toEqual(segment);
    }),
  );
});

describe('the next tag', () => {
  const next = insertNextTag(SOURCE);

  test.each([
    ['Drücke |', [next, type('Sichern'), next, next, next], 'Drücke <1>Sichern</1><2/>'],
    ['Drücke |Sichern|.', [next, next], 'Drücke <1>Sichern</1><2/>.'],
    ['<1>|Sichern|', [next], '<1>Sichern</1>'],
  ])('goes into %s', (target, commands, expected) => expect(after(target, commands)).toBe(expected));
});

describe('inserting', () => {
  test('brings in no tag twice, and none that the source lacks', () => {
    expect(after('<1>a|', [type('<1>b</1></1><7/>')])).toBe('<1>ab</1>');
  });

  test('may put back a tag that it replaces', () => {
    expect(after('|<2/>a|', [type('b<2/>')])).toBe('b<2/>');
  });

  test('keeps line breaks only where the source has them, and drops control characters', () => {
    expect(after('', [type('a\r\n\r\nb\0\n')])).toBe('a b');
    expect(after('', [insert(['a\r\nb'], ['x\ny'])])).toBe('a\nb');
  });

  test('nothing leaves the selection alone', () => {
    expect(after('|a|', [type('\n')])).toBe('a');
  });
});

describe('a correction', () => {
  const target = '|In <1>Neu</1> York und Wilna';
  const corrections = [
    { start: 3, end: 11, replaced: 'Nujork', reason: 'steered' },
    { start: 16, end: 21, replaced: 'Vilnius', reason: 'steered' },
  ];

  test('is undone where it is now, after edits before it', () => {
    expect(after(target, [type('Ja! '), undoCorrection(1)], corrections)).toBe(
      'Ja! In <1>Neu</1> York und Vilnius',
    );
  });

  test('that a tag cuts in two is undone without losing the tag', () => {
    expect(after(target, [undoCorrection()], corrections)).toBe('In <1>Nujork</1> und Wilna');
  });

  test('can be undone again after an undo', () => {
    const commands = [replaceAll(SOURCE), undo, undoCorrection(1), undoCorrection(1)];
    expect(after(target, commands, corrections)).toBe('In <1>Neu</1> York und Vilnius');
  });
});

test.each([
  ['ab👩‍🔬', 'Backspace', 'ab!'],
  ['a<2/>', 'Backspace', 'a!'],
  ['one two', 'Mod+Backspace', 'one !'],
  ['one<2/>', 'Mod+A', '!'],
  ['one', 'Home Delete', '!ne'],
  ['one two', 'Mod+Shift+ArrowLeft', 'one !'],
  ['one', 'Home ArrowRight Shift+End', 'o!'],
  ['', 'Backspace Delete', '!'],
])('held keys edit %s by %s as the browser would', (target, keys, expected) => {
  expect(after(target, [...keys.split(' ').map((key) => HELD_KEYS.get(key)), type('!')])).toBe(expected);
});
