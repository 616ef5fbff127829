import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTagged } from '../../../../electron/formats/notation.ts';
import { plainText } from '../../../../electron/formats/segment.ts';
import { examine, rivalsAmong } from '../../../../electron/workbench/checks/examine.ts';
import { GlossaryIndex } from '../../../../native-engine/entities/glossary-index.ts';
import { carelessTargets, sources } from '../../../support/segments.ts';

const ENTRIES = [{ source: 'invoice', equivalents: ['Rechnung'], forbidden: ['Faktura'] }];
const ALONE = { sameSource: [], sameTarget: [], unknown: new Set<string>() };
const pair = (source: string, target: string) => ({
  source: parseTagged(source),
  target: parseTagged(target),
});
const brief = (to: string, from = 'en') => ({
  from,
  to,
  glossary: new GlossaryIndex(ENTRIES, { from, to }),
  off: [],
  longest: null,
});
const said = (findings) => findings.map(({ check, message }) => `${check}: ${message}`);

test.each([
  ['de', 'Press <1>Save</1> or <2>Quit</2>.', '<2>Beenden</2> oder <1>Speichern</1> drücken.'],
  ['de', 'It costs $1,500.50 for 3 days.', 'Es kostet 1.500,50 $ für drei Tage.'],
  ['fr', 'Total: 12,000 euros?', 'Total\u00a0: 12\u202f000 euros\u202f?'],
  ['fr-CA', 'Ready?', 'Prêt?'],
  ['de', 'See version 2.5 at 7 pm on 01/02/18.', 'Siehe Version 2.5 am 02.01.2018 um 19 Uhr.'],
  ['de', 'It is 50 miles away.', 'Es ist 80 km entfernt.'],
  ['tr', 'It rose 5% to 5,250,000.', '%5 artışla 5 milyon 250 bin oldu.'],
  ['zh', 'In 2022 it was 37.07 million.', '二零二二年是三千七百零七万。'],
  ['ar', 'Is it 1,250.5 km?', 'هل هي ١٬٢٥٠٫٥ كم؟'],
  ['el', 'Are you ready?', 'Είσαι έτοιμος;'],
  ['ja', 'Is it ready?', '準備はできましたか。'],
  ['de', 'Move %s to %s.', 'Nach %2$s: %1$s.'],
  ['de', '{n, plural, one {file} other {files}}', '{n, plural, one {Datei} other {Dateien}}'],
  ['de', 'The woman who pays the invoices.', 'Die Frau, die die Rechnungen zahlt.'],
  ['tr', 'He came slowly.', 'Yavaş yavaş geldi.'],
  ['de', 'Microsoft Office', 'Microsoft Office'],
  ['de', 'One,<1/>two', 'Eins,<1/>zwei'],
  ['en-GB', 'It is the same here.', 'It is the same here.'],
])('finds nothing in sound %s: %s', (to, source, target) => {
  expect(said(examine(pair(source, target), brief(to), ALONE))).toEqual([]);
});

test.each([
  ['de', 'A <1>b</1><2/>', 'C <1>d', 'tags: 2 tags missing: /1, 2.'],
  ['de', 'A <1>b</1>', 'C </1>d<1>', 'tags: Tag /1 comes before tag 1.'],
  ['de', 'A<1/>', 'B<1/><1/>', 'tags: 1 tag too many: 1.'],
  ['de', '%s of %s', '%s von', 'placeholders: “%s” is missing.'],
  ['de', 'Hello {name}', 'Hallo', 'placeholders: “{name}” is missing.'],
  ['de', 'Wait 15 days.', 'Warte 51 Tage.', 'numbers: The source has “15”, but the target has “51”.'],
  ['de', 'Wait 15 days.', 'Warte Tage.', 'numbers: The number “15” is missing.'],
  ['de', 'Pay 1,500 now.', 'Zahle 1,500 jetzt.', 'numbers: German writes “1,500” as “1.500”.'],
  ['de', 'Take 2.5 mg.', 'Nimm 2.5 mg.', 'numbers: German writes “2.5” as “2,5”.'],
  ['de', 'Take 2.5 mg.', 'Nimm 25 mg.', 'numbers: The source has “2.5”, but the target has “25”.'],
  ['de', 'Take 5 mg.', 'Nimm 5000 mg.', 'numbers: The source has “5”, but the target has “5000”.'],
  [
    'de',
    'Pay 5,000 euros.',
    'Zahle 5.000.000 Euro.',
    'numbers: The source has “5,000”, but the target has “5.000.000”.',
  ],
  ['de', 'Take 2 tablets.', 'Nimm 2,5 Tabletten.', 'numbers: The source has “2”, but the target has “2,5”.'],
  ['de', 'It is -15 °C.', 'Es sind 15 °C.', 'numbers: The source has “-15”, but the target has “15”.'],
  ['de', 'Pay the invoice.', 'Zahle den Beleg.', 'terms: The glossary translates “invoice” as “Rechnung”.'],
  [
    'de',
    'Pay the invoice.',
    'Zahle die Faktura.',
    'forbidden: “Faktura” is forbidden for “invoice”. Use “Rechnung”.',
  ],
  ['de', 'Close the door.', 'Close the door.', 'untranslated: The target is the same as the source.'],
  ['de', 'Close the door.', '', 'untranslated: There is no translation.'],
  [
    'de',
    'Close the door, and then open every window of the house.',
    'Tür zu.',
    'omission: The target is much shorter than the source. Is something left out?',
  ],
  [
    'de',
    'Go.',
    'Gehen Sie nun bitte zur Tür hinaus.',
    'length: The target is much longer than the source. Is something added?',
  ],
  ['de', 'He is here.', 'Er ist ist hier.', 'repeats: “ist” is repeated.'],
  [
    'de',
    'Is he here?',
    'Ist er hier.',
    'punctuation: The source ends with a question mark, but the target does not.',
  ],
  ['de', 'Summary', 'Überblick.', 'punctuation: The target ends with a full stop, but the source does not.'],
  ['zh', 'Yes, good.', '是,好。', 'punctuation: Chinese writes “,” as “，”.'],
  ['ar', 'Ready?', 'جاهز?', 'punctuation: Arabic writes “?” as “؟”.'],
  ['el', 'Ready?', 'Έτοιμος?', 'punctuation: Greek writes “?” as “;”.'],
  ['es', 'Ready?', 'Listo?', 'punctuation: Spanish opens with “¿” what ends with “?”.'],
  ['fr', 'Ready?', 'Prêt?', 'spacing: French puts a no-break space before “?”.'],
  ['de', 'Ready?', 'Fertig ?', 'spacing: There is a space before “?”.'],
  ['de', 'Go now', 'Geh  jetzt', 'spacing: There are two spaces in a row.'],
])('finds the fault in %s: %s → %s', (to, source, target, finding) => {
  expect(said(examine(pair(source, target), brief(to), ALONE))).toEqual([finding]);
});

test('finds inconsistent translations both ways, whatever their tags', () => {
  const segments = [
    pair('Open the left door now.', 'Öffne die linke Tür.'),
    pair('Open the <1>left</1> door now.', 'Öffne die <1>linke</1> Tür.'),
    pair('Open the right door now.', 'Öffne die linke Tür.'),
    pair('Open the right door now.', 'Öffne die rechte Tür.'),
  ];
  const rivals = rivalsAmong(segments);
  const checks = segments.map((segment) =>
    examine(segment, brief('de'), { ...ALONE, ...rivals(segment) }).map(({ check }) => check),
  );
  expect(checks).toEqual([
    ['different-sources'],
    ['different-sources'],
    ['different-targets', 'different-sources'],
    ['different-targets'],
  ]);
});

test('gives places in the plain text, and each finding a key of its own', () => {
  const { target, source } = pair('<1/>He is here', '<1/>Er ist ist da');
  expect(examine({ source, target }, brief('de'), ALONE)[0].spans).toEqual([{ start: 3, end: 10 }]);
  const german = brief('de');
  fc.assert(
    fc.property(sources, carelessTargets, (source, target) => {
      const findings = examine({ source, target }, german, ALONE);
      expect(new Set(findings.map(({ key }) => key)).size).toBe(findings.length);
      for (const { end } of findings.flatMap(({ spans }) => spans))
        expect(end).toBeLessThanOrEqual(plainText(target).length);
    }),
  );
});
