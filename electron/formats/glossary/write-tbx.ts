import { newXml as xml } from '../xml/markup.ts';
import { OWN_FIELD } from './concepts.ts';
import type { Glossary, GlossaryEntry } from './entry.ts';
import { flagText } from './values.ts';

const VERSIONS = {
  2: {
    root: 'martif',
    attributes: 'type="TBX-Basic"',
    concept: 'termEntry',
    section: 'langSet',
    term: 'tig',
  },
  3: {
    root: 'tbx',
    attributes: 'type="TBX-Basic" style="dca" xmlns="urn:iso:std:iso:30042:ed-2"',
    concept: 'conceptEntry',
    section: 'langSec',
    term: 'termSec',
  },
};

const note = (text: string | undefined): string => (text ? `<note>${xml.text(text)}</note>` : '');
const field = (name: string, value: string | undefined): string =>
  note(value && `${OWN_FIELD} ${name}: ${value}`);
const status = (value: string): string =>
  `<termNote type="administrativeStatus">${value}Term-admn-sts</termNote>`;

/** TBX-Basic, with a concept for each entry. */
export function writeTbx({ from, to, entries }: Glossary, version: 2 | 3): string {
  if (!from || !to) throw new Error('TBX needs the two languages. Give them with --from and --to.');
  const names = VERSIONS[version];
  const term = (text: string, facts = ''): string =>
    `<${names.term}><term>${xml.text(text)}</term>${facts}</${names.term}>`;
  const section = (language: string, terms: readonly string[], forms: readonly string[] = []): string => {
    const content = [...forms.map((form) => field('form', form)), ...terms].join('');
    return terms.length > 0 ? `<${names.section} xml:lang="${language}">${content}</${names.section}>` : '';
  };
  const concept = (entry: GlossaryEntry, index: number): string => {
    const { equivalents, forbidden = [] } = entry;
    const isChoice = equivalents.length + forbidden.length > 1;
    const targets = [
      ...equivalents.map((text, at) => term(text, isChoice ? status(at > 0 ? 'admitted' : 'preferred') : '')),
      ...forbidden.map((text) => term(text, status('deprecated') + field('status', 'forbidden'))),
    ];
    return [
      `<${names.concept} id="c${index + 1}">`,
      note(entry.note),
      field('kind', entry.kind),
      field('case-sensitive', flagText(entry.caseSensitive)),
      section(from, [term(entry.source)], entry.sourceForms),
      section(to, targets, entry.targetForms),
      `</${names.concept}>\n`,
    ].join('');
  };
  return `<?xml version="1.0" encoding="UTF-8"?>
<${names.root} ${names.attributes} xml:lang="${from}">
<${names.root}Header><fileDesc><sourceDesc><p>Exported from Tulka</p></sourceDesc></fileDesc></${names.root}Header>
<text><body>
${entries.map(concept).join('')}</body></text>
</${names.root}>
`;
}
