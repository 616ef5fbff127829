import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { postEdit } from '../../../native-engine/entities/post-edit.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import { glossaryOf, translationOf } from '../../support/translations.ts';

/** With `links`, as `translationOf` reads them; without, aligned by spelling. */
function edit(pair, glossary, source, target, links?) {
  const translation = links === undefined ? { text: target } : translationOf(source, target, links);
  return postEdit(source, translation, glossaryOf(glossary, pair));
}
const outcomes = (result) => result.hits.map((hit) => hit.outcome);

describe('repairs', () => {
  // prettier-ignore
  it.each([
    ['en-de', 'Munich=München', 'We met in Munich.', 'Wir trafen uns in Munich.', 'Wir trafen uns in München.'],
    ['en-de', 'Cologne=Köln', 'In Cologne.', 'In Cologne.', 'In Köln.'],
    ['en-de', 'Syria=Syrien', 'From Syria.', 'Aus Syria.', 'Aus Syrien.'],
    ['en-de', 'Warsaw=Warschau', 'To Warsaw.', 'Nach Warschaw.', 'Nach Warschau.'],
    ['en-de', 'Zurich=Zürich', 'In Zurich.', 'In Zurich.', 'In Zürich.'],
    ['en-de', 'Tanzania=Tansania', "Tanzania's coast", 'Tanzanias Küste', 'Tansanias Küste'],
    ['en-de', 'Munich=München', 'VISIT MUNICH', 'BESUCHEN SIE MUNICH', 'BESUCHEN SIE MÜNCHEN'],
    ['en-de', 'Munich=München', 'the Munich trip', 'die Munich-Reise', 'die München-Reise'],
    ['en-de', 'Kiev=Kyjiw|Kiew', 'In Kiev.', 'In Kiev.', 'In Kiew.'],
    ['en-de', 'Turkey=die Türkei', 'In Turkey.', 'In der Turkey.', 'In der Türkei.'],
    ['en-de', 'Acme Corp=Akme Corp.', 'Ask Acme Corp.', 'Fragen Sie Acme Corp.', 'Fragen Sie Akme Corp.'],
    ['en-de', 'Guinea=Guinea;Equatorial Guinea=Äquatorialguinea', 'In Equatorial Guinea.', 'In Equatorial Guinea.', 'In Äquatorialguinea.'],
    ['de-en', 'Katalog=catalogue', 'Kataloge sind da.', 'Katalogs are here.', 'Catalogues are here.'],
    ['en-tr', 'Istanbul=İstanbul', 'In Istanbul.', "Istanbul'da.", "İstanbul'da."],
    ['en-lt', 'North America=Šiaurės Amerika', 'North America grows.', 'Siaures Amerika auga.', 'Šiaurės Amerika auga.'],
    ['lt-en', 'Vilnius=Vilnius', 'Gyvenu Vilniuje.', 'I live in Vilniuje.', 'I live in Vilnius.'],
    ['en-zh', 'Australia=澳大利亚', 'I love Australia.', '我爱奥大利亚。', '我爱澳大利亚。'],
  ])('%s %s: %s', (pair, glossary, source, target, expected) => {
    expect(edit(pair, glossary, source, target).text).toBe(expected);
  });

  it('reports the edit, the hit and the moved links', () => {
    const source = 'Munich is large';
    const result = edit('en-de', 'Munich=München', source, 'Munich ist groß', '0 1 2');
    const entry = { source: 'Munich', equivalents: ['München'] };
    expect(result.edits).toEqual([{ start: 0, end: 7, replaced: 'Munich', entry, reason: 'misspelt' }]);
    expect(result.hits).toEqual([{ start: 0, end: 6, outcome: 'edited', entry }]);
    expect(result.links).toEqual(translationOf(source, 'München ist groß', '0 1 2').links);
  });

  it('counts trailing stop words on neither side', () => {
    const result = edit('en-de', 'Riga=Ryga von', 'Riga and more', 'Riga und mehr', '0 0 2');
    expect(result.text).toBe('Ryga und mehr');
  });

  it('takes in a word of the name that the alignment missed', () => {
    const result = edit(
      'en-de',
      'United States=Vereinigte Staaten',
      'United States',
      'Vereinte Staaten',
      '0 -',
    );
    expect(result.text).toBe('Vereinigte Staaten');
  });

  it('handles each occurrence alone', () => {
    const args = ['en-de', 'Munich=München', 'Munich loves Munich', 'Munich liebt München'] as const;
    for (const result of [edit(...args, '0 1 2'), edit(...args)])
      expect(result.text).toBe('München liebt München');
    expect(outcomes(edit(...args, '0 1 2'))).toEqual(['edited', 'right']);
  });

  it('knows listed forms on both sides', () => {
    const entry = { source: 'mouse', equivalents: ['pelė'], sourceForms: ['mice'], targetForms: ['pelės'] };
    const glossary = new GlossaryIndex([entry], { from: 'en', to: 'lt' });
    expect(postEdit('two mice', translationOf('two mice', 'dvi palės', '0 1'), glossary).text).toBe(
      'dvi pelės',
    );
  });

  it('prefers the first of two entries with one source', () => {
    expect(edit('en-de', 'Kiev=Kiew;Kiev=Kyiv', 'Kiev', 'Kiev').text).toBe('Kiew');
  });
});

describe('leaves', () => {
  // prettier-ignore
  it.each([
    ['right', 'en-de', 'Germany=Deutschland', "Germany's", 'Deutschlands', '0'],
    ['right', 'en-de', 'United States=Vereinigte Staaten', 'United States', 'den Vereinigten Staaten', '0 0 1'],
    ['right', 'en-de', 'Syria=Syrien', 'Syria war', 'Syrienkrieg', '0'],
    ['right', 'en-de', 'city=Stadt', 'capital cities', 'Hauptstädte', '1'],
    ['right', 'en-de', 'Turkey=die Türkei', 'in Turkey', 'in der Türkei', '0 1 1'],
    ['right', 'en-lt', 'North America=Šiaurės Amerika', 'in North America', 'Šiaurės Amerikoje', '1 2'],
    ['right', 'en-lt', 'Vilnius=Vilnius', 'in Vilnius', 'Vilniuje', '1'],
    ['right', 'en-tr', 'Iraq=Irak', 'IRAQ', "IRAK'TA", '0'],
    ['right', 'en-tr', 'book=kitap', 'the book', 'kitabı', '1'],
    ['right', 'en-tr', 'light=ışık', 'Light', 'Işık', '0'],
    ['right', 'en-tr', 'Microsoft=Microsoft', 'MICROSOFT', 'MICROSOFT', '0'],
    ['right', 'en-zh', 'China=中国', 'in China', '在中国', '0 1 1'],
    ['right', 'zh-en', '中国=China', '我在中国工作', 'I work in China', '0 4 1 2'],
    ['right', 'en-de', 'Turkey=Türkei;turkey=Truthahn', 'Turkey is tasty', 'Truthahn ist lecker', '0 1 2'],
    ['unaligned', 'en-de', 'Munich=München', 'in Munich', 'dort', '0'],
    ['scattered', 'en-de', 'South Korea=Südkorea', 'South Korea wins', 'Süd gewinnt Korea', '0 2 1'],
    ['dissimilar', 'en-de', 'Vienna=Wien', 'in Vienna', 'in der Hauptstadt', '0 1 1'],
    ['dissimilar', 'en-zh', 'China=中国', 'China says', '中方说', '0 0 1'],
    ['other-form', 'en-de', 'Italy=Italia', "Italy's coast", 'italische Küste', '0 - 3'],
    ['other-form', 'en-de', 'Turkey=Türkei', 'Turkey won', 'Türken siegten', '0 1'],
    ['other-form', 'de-en', 'Frankreich=France', 'Frankreichs Küste', 'French coast', '0 1'],
    ['other-form', 'en-de', 'Tanzania=Tansania', 'Tanzania trip', 'Tanzaniareise', '0'],
    ['other-name', 'en-de', 'Jordan=Jordanien', 'Michael Jordan', 'Michael Jordan', '0 1'],
    ['other-name', 'en-de', 'America=Amerika', 'Bank of America', 'Bank of America', '0 1 2'],
    ['other-name', 'en-de', 'Iran=Iran', 'Iraq , not Iran', 'nur Irak', '- 3'],
    ['other-name', 'en-de', 'Christmas=Weihnachtsinsel', 'at Christmas', 'zu Weihnachten', '0 1'],
    ['other-name', 'tr-en', 'Hartum=Khartoum', 'Hart', 'Hart', '0'],
    ['other-name', 'lt-en', 'Palau=Palau', 'Palu', 'Palu', '0'],
    ['other-name', 'en-de', 'china=Chinaware', 'in China', 'in China', '0 1'],
  ])('%s: %s %s in "%s"', (outcome, pair, glossary, source, target, links) => {
    const result = edit(pair, glossary, source, target, links);
    expect([result.text, ...outcomes(result)]).toEqual([target, outcome]);
  });

  it.each([
    ['Turkey=Türkei', 'a roast turkey'],
    ['US=USA', 'Us and them'],
    ['Wales=Wales', 'Mr Wale'],
    ['Munich=München', 'See https://example.org/Munich or Munich.com, info@Munich.de, Munich_2, {Munich}'],
  ])('finds no %s in "%s"', (glossary, source) => {
    expect(edit('en-de', glossary, source, source).hits).toEqual([]);
  });

  it('does not take an ordinary word for a misspelt term', () => {
    expect(edit('tr-en', 'dünya=world', 'dünya', 'they would').text).toBe('they would');
  });
});

it('makes edits that can be undone, and keeps links on words', () => {
  const glossary = glossaryOf(
    'Munich=München;New York=Neu Jork;York=Jork;St. Gall=St. Gallen;cat=die Katze',
    'en-de',
  );
  const vocabulary = [
    'Munich',
    'München',
    'New',
    'York',
    'St.',
    'Gall',
    'cats',
    'Katse',
    'und',
    ',',
    '-',
    '中',
  ];
  const text = fc.array(fc.constantFrom(...vocabulary), { minLength: 1 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, fc.option(fc.infiniteStream(fc.nat())), (source, target, picks) => {
      const sources = wordSpans(source);
      const links = picks
        ? wordSpans(target).map((span) => ({
            target: span,
            source: sources[picks.next().value % sources.length],
          }))
        : undefined;
      const result = postEdit(source, { text: target, links }, glossary);
      const undone = result.edits.reduceRight(
        (now, { start, end, replaced }) => now.slice(0, start) + replaced + now.slice(end),
        result.text,
      );
      expect(undone).toBe(target);
      expect(outcomes(result).filter((outcome) => outcome === 'edited')).toHaveLength(result.edits.length);
      for (const made of result.edits) expect(textOf(result.text, made)).not.toBe(made.replaced);
      if (links) expect(result.links.map((link) => link.target)).toEqual(wordSpans(result.text));
    }),
    { numRuns: 500 },
  );
});
