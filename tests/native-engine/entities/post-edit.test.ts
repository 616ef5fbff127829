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
    ['en-de', 'save=speichern', 'Then click Save.', 'Dann auf Save klicken.', 'Dann auf Speichern klicken.'],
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
    ['en-zh', 'New York=纽约', 'I live in New York.', '我住在 New York。', '我住在纽约。'],
    ['zh-en', '华沙=Warsaw', '我住在华沙。', 'I live in Warshaw.', 'I live in Warsaw.'],
    ['en-lt', 'Warsaw=Varšuva', 'He lives in Warsaw.', 'Jis gyvena Waršuvoje.', 'Jis gyvena Varšuvoje.'],
    ['en-lt', 'Munich=Miunchenas', 'He lives in Munich.', 'Jis gyvena Munich.', 'Jis gyvena Miunchene.'],
    ['en-lt', 'United Kingdom=Jungtinė Karalystė', 'Go to the United Kingdom', 'Vykite į United Kingdom', 'Vykite į Jungtinę Karalystę'],
    ['en-lt', 'New Zealand=Naujoji Zelandija', 'From New Zealand', 'Iš New Zealand', 'Iš Naujosios Zelandijos'],
    ['en-tr', 'Munich=Münih', 'In Munich.', "Munich'da.", "Münih'te."],
    ['en-tr', 'London=Londra', 'To London.', 'London’a.', 'Londra’ya.'],
    ['en-tr', 'Marshall Islands=Marshall Adaları', 'In the Marshall Islands', "Marshall Islands'da", "Marshall Adaları'nda"],
    ['tr-en', 'Güney Kore=South Korea', "Güney Kore'den", 'From South Corea', 'From South Korea'],
    ['en-de', 'computer=Computer|!Rechner', 'Start the computer.', 'Starten Sie den Rechner.', 'Starten Sie den Computer.'],
    ['en-de', 'computer=Computer|!Rechner', 'a computer network', 'ein Rechnernetz', 'ein Computernetz'],
    ['en-de', 'client=Mandant|!Kunde', 'the main clients', 'die Hauptkunden', 'die Hauptmandanten'],
    ['en-de', 'customer=Kunde|!Endkunde', 'the customer', 'der Endkunde', 'der Kunde'],
    ['en-lt', 'file=failas|!byla', 'in the files', 'bylose', 'failuose'],
    ['en-tr', 'folder=klasör|!dosya', 'from the folders', 'dosyalardan', 'klasörlerden'],
    ['en-tr', 'book=kitap|!eser', 'to the book', 'esere', 'kitaba'],
    ['en-zh', 'software=软件|!软体', 'the software', '这个软体很好', '这个软件很好'],
    ['de-en', 'Fehler=error|!bug', 'ein Fehler', 'a bug', 'an error'],
  ])('%s %s: %s', (pair, glossary, source, target, expected) => {
    expect(edit(pair, glossary, source, target).text).toBe(expected);
  });

  // prettier-ignore
  it.each([
    ['en-de', 'client=Mandant', 'The client met the customer', 'Der Kunde traf den Kunden', '0 1 2 3 4', 'Der Mandant traf den Kunden'],
    ['en-de', 'client=Mandant|!Kunde', 'The customer met the client', 'Der Kunde traf den Kunden', '0 1 2 3 4', 'Der Kunde traf den Mandanten'],
    ['en-de', 'client=Mandant', 'a <1>client</1>', 'ein <1>Kunde</1>', '0 1 4 3 4 5 6 4 8', 'ein <1>Mandant</1>'],
    ['en-de', 'setting=Einstellung', 'with settings', 'mit Optionen', '0 1', 'mit Einstellungen'],
    ['en-de', 'report=Bericht', 'of the report', 'des Protokolls', '1 2', 'des Berichts'],
    ['en-de', 'large=umfangreich', 'a large file', 'eine große Datei', '0 1 2', 'eine umfangreiche Datei'],
    ['en-de', 'create=anlegen', 'you can create it', 'Sie können es erzeugen', '0 1 3 2', 'Sie können es anlegen'],
    ['en-de', 'Turkey=Türkei', 'Turkey wins', 'Truthahn gewinnt', '0 1', 'Türkei gewinnt'],
    ['en-de', 'United States=Vereinigte Staaten', 'in the United States', 'in den USA', '0 1 2', 'in den Vereinigten Staaten'],
    ['en-lt', 'Ivory Coast=Dramblio Kaulo Krantas', 'in Ivory Coast', 'Ivorijoje', '1', 'Dramblio Kaulo Krante'],
    ['en-lt', 'United States=Jungtinės Valstijos', 'with the United States', 'su Amerika', '0 2', 'su Jungtinėmis Valstijomis'],
    ['en-lt', 'Georgia=Sakartvelas', 'the capital of Georgia', 'Gruzijos sostinė', '3 1', 'Sakartvelo sostinė'],
    ['en-tr', 'Netherlands=Hollanda', 'of the Netherlands', "Felemenk'in", '2 - 0', "Hollanda'nın"],
    ['en-zh', 'Seoul=首尔', 'He lives in Seoul', '他住在汉城', '0 1 2 3 3', '他住在首尔'],
  ])('%s %s, by the links: %s', (pair, glossary, source, target, links, expected) => {
    expect(edit(pair, glossary, source, target, links).text).toBe(expected);
  });

  it('puts back what must not be translated, and says why', () => {
    const glossary = new GlossaryIndex([{ source: 'Writer', equivalents: [], kind: 'do-not-translate' }], {
      from: 'en',
      to: 'de',
    });
    const source = 'Open Writer for a writer';
    const { text, edits } = postEdit(
      source,
      translationOf(source, 'Öffne Autor für einen Autor', '0 1 2 3 4'),
      glossary,
    );
    expect([text, edits[0].reason]).toEqual(['Öffne Writer für einen Autor', 'do-not-translate']);
    expect(postEdit(source, { text: 'Öffne WRITER' }, glossary).text).toBe('Öffne Writer');
  });

  it('reports the edit, the hit and the moved links', () => {
    const source = 'Munich is large';
    const result = edit('en-de', 'Munich=München', source, 'Munich ist groß', '0 1 2');
    const entry = { source: 'Munich', equivalents: ['München'] };
    expect(result.edits).toEqual([{ start: 0, end: 7, replaced: 'Munich', entry, reason: 'untranslated' }]);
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
    ['grammar', 'en-de', 'Vienna=Wien', 'in Vienna', 'in der Hauptstadt', '0 1 1'],
    ['other-form', 'en-zh', 'China=中国', 'China says', '中方说', '0 0 1'],
    ['other-form', 'en-de', 'Italy=Italia', "Italy's coast", 'italische Küste', '0 - 3'],
    ['other-form', 'en-de', 'Turkey=Türkei', 'Turkey won', 'Türken siegten', '0 1'],
    ['other-form', 'de-en', 'Frankreich=France', 'Frankreichs Küste', 'French coast', '0 1'],
    ['other-form', 'en-de', 'Tanzania=Tansania', 'Tanzania trip', 'Tanzaniareise', '0'],
    ['other-name', 'en-de', 'Jordan=Jordanien', 'Michael Jordan', 'Michael Jordan', '0 1'],
    ['other-name', 'en-de', 'America=Amerika', 'Bank of America falls.', 'Bank of America fällt', '0 1 2 3'],
    ['unaligned', 'en-de', 'Iran=Iran', 'Iraq , not Iran', 'nur Irak', '- 3'],
    ['other-name', 'en-de', 'Christmas=Weihnachtsinsel', 'at Christmas', 'zu Weihnachten', '0 1'],
    ['other-name', 'en-de', 'Christmas=Weihnachtsinsel', 'on Christmas Eve', 'an Heiligabend', '0 1'],
    ['other-name', 'en-de', 'baker=Bäcker', 'we met Baker', 'wir trafen Baker', '0 1 2'],
    ['other-name', 'en-de', 'report=Bericht', 'he reported it', 'er meldete es', '0 1 2'],
    ['grammar', 'en-de', 'query=Abfrage', 'the query', 'das Gesuch', '0 1'],
    ['grammar', 'en-de', 'share=teilen', 'your share', 'Ihre Aktie', '0 1'],
    ['other-form', 'en-de', 'client=Mandant', 'the client number', 'die Kundennummer', '0 1'],
    ['other-form', 'en-de', 'create=erstellen', 'to create it', 'zur Erstellung', '0 1'],
    ['dissimilar', 'en-de', 'client=Mandant', 'a client', 'ein zahlender Gast', '0 1 1'],
    ['grammar', 'en-de', 'country=Kabinett', 'the country', 'das Land', '0 1'],
    ['grammar', 'en-de', 'style=Vorlage', 'the list style', 'der Listen-Stil', '0 1 - 2'],
    ['grammar', 'en-de', 'button=Schaltfläche', 'on the button', 'auf den Button', '0 1 2'],
    ['other-form', 'en-de', 'Christmas=Weihnachtsinsel', 'Christmas songs', 'Weihnachtslieder', '0'],
    ['right', 'en-de', 'oil=Öl', 'oil trade', 'Ölhandel', '0'],
    ['other-form', 'en-de', 'south=süd', 'south', 'südlich', '0'],
    ['other-form', 'en-de', 'tax=Abgabe', 'tax evasion grows', 'Steuerhinterziehung nimmt zu', '0 2 1'],
    ['right', 'en-de', 'Knox=Knox, Indiana', 'in Knox', 'in Knox', '0 1'],
    ['right', 'en-de', 'client=Mandant|!Kunde', 'client or customer', 'Mandant oder Kunde', '0 1 2'],
    ['unaligned', 'en-de', 'client=Mandant|!Kunde', 'client or customer', 'Kunde', '2'],
    ['right', 'en-de', 'client=!Kunde', 'the client', 'der Mandant', '0 1'],
    ['forbidden', 'en-de', 'client=!Kunde', 'the client', 'der Kunde', '0 1'],
    ['other-name', 'en-de', 'china=Chinaware', 'in China', 'in China', '0 1'],
  ])('%s: %s %s in "%s"', (outcome, pair, glossary, source, target, links) => {
    const result = edit(pair, glossary, source, target, links);
    expect([result.text, ...outcomes(result)]).toEqual([target, outcome]);
  });

  it('does not guess which of two forbidden words is meant', () => {
    const result = edit('en-de', 'client=Mandant|!Kunde', 'client and customer', 'Kunde und Kunde');
    expect([result.text, ...outcomes(result)]).toEqual(['Kunde und Kunde', 'forbidden']);
  });

  it('touches nothing inside a code of the translation', () => {
    const target = 'Siehe https://example.org/Munich';
    expect(edit('en-de', 'Munich=München', 'See Munich', target).text).toBe(target);
  });

  it('does not take an ordinary word for a misspelt term', () => {
    expect(edit('tr-en', 'dünya=world', 'dünya', 'they would').text).toBe('they would');
  });
});

it('makes edits that can be undone, and keeps links on words', () => {
  const glossary = glossaryOf(
    'Munich=München;New York=Neu Jork;York=Jork;St. Gall=St. Gallen;cat=die Katze|!Kater',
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
    'Kater',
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
