import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { plainText, segmentOf, tagsOf } from '../../../../electron/formats/segment.ts';
import { engineText, findHits, toSuggestion } from '../../../../electron/workbench/suggestions/suggestion.ts';
import { textOf } from '../../../../native-engine/text/span.ts';
import { wordSpans } from '../../../../native-engine/text/words.ts';
import { glossaryOf, translationOf } from '../../../support/translations.ts';

const suggest = (source, text, links, glossary = '') =>
  toSuggestion(source, translationOf(engineText(source), text, links), glossaryOf(glossary));

it.each([
  ['Name<1/>Date', 'Name Date'],
  ['Total:<1/><2>5</2>', 'Total: 5'],
  ['Click <1/> now', 'Click now'],
  ['a note<1/>.', 'a note.'],
  ['(<1/>see)', '(see)'],
  ['H<1>2</1>O', 'H2O'],
  ['你好<1/>世界', '你好世界'],
  [' <1/> Hello ', 'Hello'],
  ['<1/>', ''],
])('gives the engine "%s" as "%s"', (source, text) => {
  expect(engineText(parseTagged(source))).toBe(text);
});

describe('tags', () => {
  // prettier-ignore
  it.each([
    ['Press <1>Save</1> now.', 'Jetzt Speichern drücken.', '2 1 0 3', 'Jetzt <1>Speichern</1> drücken.'],
    ['the <1>red</1> <2>car</2>', 'la voiture rouge', '0 2 1', 'la <2>voiture</2> <1>rouge</1>'],
    ['See <1>the <2>new</2> page</1>.', 'Siehe die neue Seite.', '0 1 2 3 4', 'Siehe <1>die <2>neue</2> Seite</1>.'],
    ['<1>All of it.</1>', 'Alles davon!', '-', '<1>Alles davon!</1>'],
    ['Press <1>Save </1>now', 'Speichern jetzt', '1 2', '<1>Speichern</1> jetzt'],
    ['<1>Note:</1> be quick', 'Hinweis: schnell sein', '0 1 3 2', '<1>Hinweis:</1> schnell sein'],
    ['Choose <1>Open</1> now', 'Jetzt Öffnen… wählen', '2 1 - 0', 'Jetzt <1>Öffnen…</1> wählen'],
    ['See <1>A - B</1> if so', 'Siehe A - B, falls ja', '0 1 2 3 2 4 5', 'Siehe <1>A - B</1>, falls ja'],
    ['Open <1>Excel</1> today', 'Heute Excel öffnen', '2 0 1', 'Heute <1>Excel</1> öffnen'],
    ['Call <1>start()</1> first', 'Die start()-Methode zuerst', '0 1 0 0 3 1 4', 'Die <1>start()</1>-Methode zuerst'],
    ['Drink H<1>2</1>O daily', 'Täglich H2O trinken', '2 1 0', 'Täglich H<1>2</1>O trinken'],
    ['an <1>un</1>happy end', 'ein trauriges Ende', '0 1 2', 'ein <1>trauriges</1> Ende'],
    ['one <1>two</1> three', 'eins zwei drei', '-', 'eins <1>zwei</1> drei'],
    ['Name<1/>Date', 'Name Datum', '0 1', 'Name<1/>Datum'],
    ['Name<1/><2/><3>Date</3>', 'Name Datum', '0 1', 'Name<1/><2/><3>Datum</3>'],
    ['Click <1/> to save', 'Klicken Sie zum Speichern', '0 0 1 2', 'Klicken Sie <1/> zum Speichern'],
    ['Then click <1/>.', 'Dann klicken.', '0 1 2', 'Dann klicken <1/>.'],
    ['He signed the deed<1/> today.', 'Er hat heute die Urkunde signiert.', '0 1 4 2 3 1 5', 'Er hat heute die Urkunde<1/> signiert.'],
    ['<1/> shall pay <2/>', 'zahlt', '1', '<1/> zahlt <2/>'],
    ['Pay <1/> euros', '2.200 Euro', '0 0 1 1', '2.200 <1/> Euro'],
    ['Press <1>Save</1> or <2/> now', '按保存或现在', '0 1 1 2 3 3', '按<1>保存</1>或<2/>现在'],
    ['A stray <1>tag stays here', 'Ein loses Tag bleibt hier', '0 1 2 3 4', 'Ein loses <1>Tag bleibt hier'],
  ])('%s', (source, text, links, expected) => {
    expect(formatTagged(suggest(parseTagged(source), text, links).target)).toBe(expected);
  });
});

it('gives edits and hits as spans of the plain texts', () => {
  const source = parseTagged('From<1/>Berlin<2/>to <3>Munich</3>');
  const { target, edits, hits } = suggest(source, 'Von Berlin nach Munich', '0 1 2 3', 'Munich=München');
  expect(formatTagged(target)).toBe('Von<1/>Berlin<2/>nach <3>München</3>');
  expect(edits.map((edit) => textOf(plainText(target), edit))).toEqual(['München']);
  expect(hits.map((hit) => textOf(plainText(source), hit))).toEqual(['Munich']);
  expect(hits).toMatchObject(findHits(source, glossaryOf('Munich=München')));
});

describe('for any source', () => {
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(tie('node'), { maxLength: 6 }),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('one', ' two ', ' ', 'Munich ', ', ', '中文', '😀'),
      fc.constant(null),
      tie('nodes'),
    ),
  }));
  const sources = nodes.map((tree) => {
    let last = 0;
    const runs = (node) => {
      if (typeof node === 'string') return [node];
      const id = ++last;
      if (node === null) return [{ kind: 'standalone', id }];
      return [{ kind: 'open', id }, ...node.flatMap(runs), { kind: 'close', id }];
    };
    return segmentOf(tree.flatMap(runs));
  });
  const texts = fc
    .array(fc.constantFrom('eins', 'zwei', 'drei', '.', '2.200', '好'))
    .map((words) => words.join(' '));
  const links = fc.array(fc.nat(8), { minLength: 20 }).map((indexes) => indexes.join(' '));

  /** Each tag with the pair that holds it. Throws unless they are well nested. */
  function nesting(segment) {
    const open = [];
    const parents = tagsOf(segment).map((tag) => {
      if (tag.kind === 'close') expect(open.pop()).toBe(tag.id);
      const line = `${tag.kind} ${tag.id} in ${open.at(-1)}`;
      if (tag.kind === 'open') open.push(tag.id);
      return line;
    });
    return parents.sort();
  }

  it('keeps exactly its tags, nested alike, and splits or loses no word', () => {
    fc.assert(
      fc.property(sources, texts, links, (source, text, indexes) => {
        const { target } = suggest(source, text, indexes);
        const words = (run) =>
          typeof run === 'string' ? wordSpans(run).map((span) => textOf(run, span)) : [];
        expect(nesting(target)).toEqual(nesting(source));
        expect(target.flatMap(words)).toEqual(words(text));
        expect(engineText(target).replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(words(engineText(target)).length).toBe(words(text).length);
      }),
      { numRuns: 1000 },
    );
  });

  it('never heaps inner tags at an end, whatever the links', () => {
    const text = 'eins zwei drei vier fünf sechs sieben';
    fc.assert(
      fc.property(links, (indexes) => {
        const { target } = suggest(parseTagged('a <1/> b <2>c</2> d<3/>e <4>f</4> g'), text, indexes);
        const tagged = formatTagged(target);
        expect(tagged).not.toMatch(/^<\d\/>|<\d\/>$/);
        expect(tagged).not.toMatch(/<\d><\/\d>/);
      }),
    );
  });
});
