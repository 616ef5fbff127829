import { expect, it } from 'vitest';
import { judge } from '../../../native-engine/entities/judge.ts';
import { languageOf, phraseOf } from '../../../native-engine/entities/phrase.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { glossaryOf } from '../../support/translations.ts';

const judged = (pair, glossary, source, text) => judge(source, { text }, glossaryOf(glossary, pair));

// prettier-ignore
it.each([
  ['de', 'erstellen', 'erstellt, erstellten', 'Erstellung, Ersteller'],
  ['de', 'ersetzen', 'Ersetzt', 'Ersatz'],
  ['de', 'teilen', 'geteilt, teilt', 'verteilen, Teilung'],
  ['de', 'auswählen', 'ausgewählte, auszuwählen, wählen Sie es aus', 'wählen, wählen Sie aus Listen, Auswahl'],
  ['de', 'stattfinden', 'stattgefunden, fand gestern statt', 'fand'],
  ['de', 'ändern', 'geändert, ändere', 'andere'],
  ['de', 'kritisch', 'kritischen, kritischere', 'Kritik'],
  ['de', 'Spiel', 'Spiele, Spielfeld, Heimspiels', 'Spieler, spielerisch'],
  ['de', 'Satz', 'Sätzen, Datensatz', 'Einsatz, Satzung'],
  ['de', 'Kriterium', 'Kriterien', 'Kritiker'],
  ['de', 'Ergebnis', 'Ergebnissen', 'ergeben'],
  ['de', 'Polizistin', 'Polizistinnen', 'Polizist'],
  ['de', 'Datenprovider', 'Daten-Provider', 'Provider'],
  ['de', 'Work-Package', 'Workpackages, Work Package', 'Package'],
  ['de', 'grafischer View', 'grafischen Views', 'View'],
  ['de', 'Österreich', 'Österreichs', 'österreichische, Osterreich'],
  ['en', 'policy', 'policies', 'police'],
  ['en', 'settings', 'setting', 'set'],
  ['lt', 'Šiaurės Korėja', 'Šiaurės Korėjoje', 'Pietų Korėjoje'],
  ['lt', 'įrašyti', 'įrašykite, neįrašė', 'įrašymas'],
  ['lt', 'elektroninis', 'elektroninėje, elektroniniam', 'elektronika'],
  ['tr', 'dosya', 'dosyalarınızı, dosyadaki', 'dosyacı'],
  ['tr', 'kaydetmek', 'kaydedin, kaydetti', 'kayıt'],
  ['tr', 'ekmek', 'ekmeği', 'ekran'],
  ['lt', 'sritis', 'srityje, sričių', 'sritinis'],
  ['fr', 'cheval', 'chevaux', 'cheveu'],
])('%s: "%s" is in %s but not in %s', (to, equivalent, forms, others) => {
  const verdicts = (list) => list.split(', ').map((text) => judged(`en-${to}`, `it=${equivalent}`, 'it', text)[0].verdict);
  expect(verdicts(forms)).toEqual(forms.split(', ').map(() => 'right'));
  expect(verdicts(others)).toEqual(others.split(', ').map(() => 'missing'));
});

// prettier-ignore
it.each([
  ['missing', 'create=erstellen', 'Then click Create to go on', 'Dann auf Create klicken'],
  ['missing', 'memory=Speicher', 'Dynamic Memory Allocation', 'Dynamic Memory Allocation'],
  ['missing', 'Table=Tabelle', 'Then open the Insert Table dialog', 'Dann den Dialog Insert Table öffnen'],
  ['uncertain', 'bill=Rechnung', 'They thanked Bill Gates warmly.', 'Sie dankten Bill Gates herzlich'],
  ['uncertain', 'baker=Bäcker', 'I met Baker.', 'Ich traf Baker'],
  ['missing', 'data provider=Datenprovider', 'The Data Provider profile helps.', 'Das Data Provider Profil hilft.'],
  ['missing', 'table=Tabelle', 'Remote Table Monitor - shows everything there.', 'Remote Table Monitor - zeigt alles.'],
  ['missing', 'package=Paket', 'Create another Work Package', 'Weiteres Work Package erstellen'],
  ['missing', 'financial statements=Abschlüsse', 'a financial statement', 'ein Bericht'],
  ['uncertain', 'turkey=Truthahn', 'Turkey borders Greece', 'Die Türkei grenzt an Griechenland'],
  ['right right', 'file=Datei', 'Save the file and close the file', 'Datei speichern und schließen'],
  ['right', 'client=Mandant|!Kunde', 'client and customer', 'Mandant und Kunde'],
  ['right right', 'client=Mandant|!Kunde;customer=Kunde', 'client and customer', 'Kunde und Mandant'],
])('%s: %s in "%s"', (verdicts, glossary, source, text) => {
  expect(judged('en-de', glossary, source, text).map(({ verdict }) => verdict).join(' ')).toBe(verdicts);
});

it('shows the forbidden words, and what is wanted instead', () => {
  const text = 'Fragen Sie den Kunden.';
  const [{ verdict, wanted, targets }] = judged('en-de', 'client=Mandant|!Kunde', 'Ask the client.', text);
  expect([verdict, wanted, targets.map((span) => textOf(text, span))]).toEqual([
    'forbidden',
    ['Mandant'],
    ['Kunden'],
  ]);
});

it('tells a name that became an adjective from one that was left out', () => {
  const derived = (text) => judged('en-de', 'Turkey=Türkei', "Turkey's coast", text)[0].derived;
  expect(['die türkische Küste', 'die Küste'].map(derived)).toEqual([true, false]);
});

it('knows which German articles cannot go with a noun', () => {
  const german = languageOf('de');
  const [noun] = phraseOf('Fußzeile', german).words;
  const texts = ['steht im', 'in einem neuen', 'in der', 'in den', 'eine neue', 'im Text'];
  expect(texts.filter((text) => german.grammar.clashes(phraseOf(text, german), noun))).toEqual([
    'steht im',
    'in einem neuen',
  ]);
});
