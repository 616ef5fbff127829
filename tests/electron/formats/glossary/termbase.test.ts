import { expect, it } from 'vitest';
import { readGlossary } from '../../../../electron/formats/glossary/read.ts';

const read = (xml, languages = {}) => readGlossary('terms.tbx', Buffer.from(xml), languages);
const martif = (body) => `<martif type="TBX" xml:lang="en"><text><body>${body}</body></text></martif>`;
const concept = (terms) =>
  `<termEntry>${Object.entries(terms)
    .map(([language, term]) => `<langSet xml:lang="${language}"><tig><term>${term}</term></tig></langSet>`)
    .join('')}</termEntry>`;

const TBX_2 = martif(`<termEntry><descrip type="definition">A
  device.</descrip><descrip type="subjectField">IT</descrip>
  <langSet xml:lang="DE">
    <tig><term>Zeiger</term><termNote type="administrativeStatus">supersededTerm-admn-sts</termNote></tig>
    <ntig><termGrp><term>Computer<hi>maus</hi></term></termGrp></ntig>
    <ntig><termGrp><term>Maus</term><termNote type="normativeAuthorization">preferredTerm</termNote></termGrp></ntig>
  </langSet>
  <langSet xml:lang="EN"><tig><term> mouse </term></tig></langSet></termEntry>`);

const TBX_3_DCT = `<tbx style="dct" xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="m" xmlns:basic="b">
  <text><body><conceptEntry id="c1">
  <langSec xml:lang="en"><descripGrp><basic:definition>A device.</basic:definition></descripGrp>
    <termSec><term>mouse</term></termSec></langSec>
  <langSec xml:lang="de"><termSec><term>Maus</term></termSec><termSec><term>Computermaus</term></termSec>
    <termSec><term>Zeiger</term><min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus></termSec>
  </langSec></conceptEntry></body></text></tbx>`;

const MULTITERM = `\ufeff<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>1</concept>
  <descripGrp><descrip type="Definition">A device.</descrip></descripGrp>
  <languageGrp><language type="English" lang="EN"/><termGrp><term>mouse</term></termGrp></languageGrp>
  <languageGrp><language type="German"/><termGrp><term>Maus</term></termGrp><termGrp><term>Computermaus</term></termGrp>
    <termGrp><term>Zeiger</term><descripGrp><descrip type="Status">Do not use</descrip></descripGrp></termGrp>
  </languageGrp></conceptGrp></mtf>`;

it.each([
  ['TBX 2', TBX_2],
  ['TBX 3 in the DCT style', TBX_3_DCT],
  ['MultiTerm XML', Buffer.from(MULTITERM, 'utf16le')],
])('reads %s, with its languages', async (_, xml) => {
  expect(await read(xml)).toEqual({
    from: 'en',
    to: 'de',
    entries: [
      { source: 'mouse', equivalents: ['Maus', 'Computermaus'], forbidden: ['Zeiger'], note: 'A device.' },
    ],
  });
});

it('finds a deprecated source term, but not a forbidden one', async () => {
  const sources = async (xml) =>
    (await read(xml, { from: 'de', to: 'en' })).entries.map(({ source }) => source);
  expect(await sources(TBX_3_DCT)).toEqual(['Maus', 'Computermaus', 'Zeiger']);
  expect(await sources(Buffer.from(MULTITERM, 'utf16le'))).toEqual(['Maus', 'Computermaus']);
});

it('takes a bare language with its variant, and leaves other variants', async () => {
  const xml = martif(
    concept({ 'en-US': 'bus', 'pt-PT': 'autocarro', 'pt-BR': 'ônibus' }) +
      concept({ en: 'car', pt: 'carro' }),
  );
  expect((await read(xml, { from: 'en-US', to: 'pt-BR' })).entries).toEqual([
    { source: 'bus', equivalents: ['ônibus'] },
    { source: 'car', equivalents: ['carro'] },
  ]);
});

it('counts a language and its variant as one when it is not told the languages', async () => {
  const xml = martif(concept({ de: 'Bus', 'en-US': 'bus' }) + concept({ en: 'car', de: 'Auto' }));
  expect((await read(xml)).entries.map(({ source }) => source)).toEqual(['bus', 'car']);
});

it.each([
  [martif(concept({ en: 'a', de: 'b', fr: 'c' })), {}, 'It has English, German, French. Choose two'],
  [
    martif(concept({ en: 'a', fr: 'c' })),
    { from: 'en', to: 'de' },
    'It has terms in en, fr, but not in both en and de.',
  ],
  [martif(concept({ en: 'a' }) + concept({ de: 'b' })), {}, 'No concept has both a source and a target.'],
  [martif(''), {}, 'It has no terms.'],
  [martif('<termEntry>'), {}, 'Its XML is damaged'],
  [`<!DOCTYPE martif [<!ENTITY a "b">]>${martif('')}`, {}, 'It declares XML entities'],
])('refuses %s', async (xml, languages, message) => {
  await expect(read(xml, languages)).rejects.toThrow(`terms.tbx: ${message}`);
});
