import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { downloadOffer } from '../../../../electron/workbench/spelling/catalogue.ts';
import { dictionaryFor, shelve } from '../../../../electron/workbench/spelling/shelf.ts';
import { Speller } from '../../../../electron/workbench/spelling/speller.ts';
import { readDictionaries } from '../../../../electron/workbench/spelling/unpack.ts';
import { TINY_DICTIONARY } from '../../../support/dictionary.ts';
import { scratch } from '../../../support/scratch.ts';
import { file } from '../harness.ts';

const { aff, dic } = TINY_DICTIONARY;

test('installs each language of an extension, in any encoding, and serves a language with its usual region', async () => {
  const files = {
    'a/de_AT_frami.aff': aff,
    'a/de_AT_frami.dic': dic,
    'de-DE.AFF': aff,
    'de-DE.DIC': Buffer.from(dic.toString('latin1').replaceAll('\n', ' \r'), 'latin1'),
    'hyph_fr.dic': dic,
  };
  const dictionaries = await readDictionaries(file('x.oxt', zipSync(files)), undefined);
  expect(dictionaries.map(({ language }) => language).sort()).toEqual(['de-AT', 'de-DE']);
  const shelf = scratch();
  for (const dictionary of dictionaries) await shelve(shelf, dictionary.language, dictionary);
  expect((await dictionaryFor(shelf, 'de-AT')).language).toBe('de-AT');
  expect(await dictionaryFor(shelf, 'fr')).toBeUndefined();
  const { language, folder } = await dictionaryFor(shelf, 'de');
  expect(language).toBe('de-DE');
  const speller = await Speller.load(folder);
  expect(speller.unknown(['späten.', 'Der', 'Abendminuten', 'Abend-Zug', 'spätt', 'zug'])).toEqual([
    'spätt',
    'zug',
  ]);
  expect(speller.suggest('spätt')).toContain('spät');
});

test.each([
  ['x.oxt', Buffer.from('no zip'), 'it is damaged'],
  ['x.xpi', zipSync({ 'hyph_de.dic': dic }), 'no Hunspell dictionary'],
  ['x.zip', zipSync({ 'words.aff': aff, 'words.dic': dic }), 'does not say its language'],
  ['x.zip', zipSync({ 'de.aff': aff, 'de.dic': Buffer.from('<html>') }), 'not a Hunspell word list'],
  ['de.aff', aff, 'de.dic cannot be read'],
])('refuses a bad %s with the cause', async (name, bytes, cause) => {
  await expect(readDictionaries(file(name, bytes), undefined)).rejects.toThrow(cause);
});

test('downloads only what has the pinned size and checksum', async () => {
  const served = { '/dictionary-de@1/index.aff': aff, '/dictionary-de@1/index.dic': dic };
  const server = createServer(({ url }, response) =>
    response.writeHead(url in served ? 200 : 404).end(served[url]),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  vi.stubEnv('TULKA_DICTIONARY_MIRROR', `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => void (vi.unstubAllEnvs(), server.close().closeAllConnections()));
  const [size, sum] = [
    aff.length + dic.length,
    createHash('sha256').update(aff).update(dic).digest('base64'),
  ];
  const download = (release, size, sum) =>
    downloadOffer([release, 'MIT', size, sum], fetch, { signal: new AbortController().signal, report() {} });
  expect(await download('de@1', size, sum)).toEqual({ aff, dic });
  await expect(download('de@1', size, 'other')).rejects.toThrow('the checksum is wrong');
  await expect(download('de@1', size - 1, sum)).rejects.toThrow('something other than the dictionary');
  await expect(download('de@2', size, sum)).rejects.toThrow('status 404');
});
