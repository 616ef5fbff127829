import fc from 'fast-check';
import { history, undo } from 'prosemirror-history';
import { EditorState } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { punctuationOf } from '../../electron/workbench/punctuation.ts';
import { schema } from '../../renderer/editor/prose/schema.ts';
import { typesetting } from '../../renderer/typography/typesetting.ts';

const TAGS = { '⟨': 'open', '⟩': 'close', '□': 'standalone' };

/** Types each character. `↶` is Undo, and `~` in the result is a non-breaking space. */
function typed(language: string, keys: string, composition?: number) {
  let state = EditorState.create({
    schema,
    plugins: [typesetting(() => punctuationOf(language)), history()],
  });
  const dispatch = (tr) => (state = state.apply(tr));
  for (const key of keys) {
    if (key === '↶') undo(state, dispatch);
    else if (key in TAGS)
      dispatch(state.tr.replaceSelectionWith(schema.node('tag', { kind: TAGS[key], id: 1 })));
    else dispatch(state.tr.insertText(key).setMeta('composition', composition));
  }
  const tagOf = ({ attrs }) => Object.keys(TAGS).find((key) => TAGS[key] === attrs.kind);
  return state.doc.textBetween(0, state.doc.content.size, '', tagOf).replaceAll('\u00a0', '~');
}

test.each([
  ['en', `"It's 'fine'," she said`, '“It’s ‘fine’,” she said'],
  ['en', `"Wait—" (the 5" disk)`, '“Wait—” (the 5" disk)'],
  ['de', `"So 'geht's' nicht", "2"`, '„So ‚geht’s‘ nicht“, „2“'],
  ['de', `"⟨Öffnen⟩" ⟨"□"⟩`, '„⟨Öffnen⟩“ ⟨„□“⟩'],
  ['de', `bis hier."`, 'bis hier.“'],
  ['de-CH', `"So 'ja'"`, '«So ‹ja›»'],
  ['lt', '"Rytas" ir "Žalgiris"', '„Rytas“ ir „Žalgiris“'],
  ['sv', '"a" och "b"', '”a” och ”b”'],
  ['tr', `İzmir'de`, 'İzmir’de'],
  ['ja', `彼は"はい'本'だ"と`, '彼は「はい『本』だ」と'],
  ['zh-TW', '他說"好"', '他說「好」'],
  ['zh', '他说"好"了', '他说“好”了'],
  ['he', 'צה"ל "כן"', 'צה"ל "כן"'],
  ['fr', `"L'eau": quoi?! Oui ; " non "`, '«~L’eau~»~: quoi~?! Oui~; «~non~»'],
  ['fr', 'À 10:30, https://a.fr/?q=1;b C:\\x', 'À 10:30, https://a.fr/?q=1;b C:\\x'],
  ['fr', '&amp; {n:d} %s:', '&amp; {n:d} %s~:'],
  ['fr-CA', 'Quoi? Ceci:', 'Quoi? Ceci~:'],
  [
    'de',
    `<a href="x"> {{ t 'y' }} \`a "b"\` k="v" f('z')`,
    `<a href="x"> {{ t 'y' }} \`a "b"\` k="v" f('z')`,
  ],
  ['de', `"https://a.de/it's"`, `„https://a.de/it's“`],
  ['de', '=TAGE(A1;"1.1."; "x") gibt "3"', '=TAGE(A1;"1.1."; "x") gibt „3“'],
  ['de', 'ein "↶x', 'ein "x'],
  ['fr', 'quoi ?↶', 'quoi ?'],
])('%s: %s', (language, keys, expected) => expect(typed(language, keys)).toBe(expected));

test('leaves alone what an input method is composing', () => expect(typed('de', '"a"', 1)).toBe('"a"'));

test('changes nothing but marks and spaces', () => {
  const bare = (text: string) => text.replace(/[\p{Quotation_Mark}\s~]/gu, '');
  const keys = fc.string({ unit: fc.constantFrom(...`aб1 "':?/⟨⟩□`) });
  fc.assert(
    fc.property(
      fc.constantFrom('fr', 'de', 'ja', 'ru'),
      keys,
      (language, text) => bare(typed(language, text)) === bare(text),
    ),
  );
});
