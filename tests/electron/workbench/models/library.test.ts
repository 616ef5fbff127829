import { zipSync } from 'fflate';
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ModelLibrary } from '../../../../electron/workbench/models/library.ts';
import { openCheckpoint } from '../../../../native-engine/model/import/open.ts';
import { startHubServer } from '../../../support/hub-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeFiles, writeTinyModel } from '../../../support/tiny-model.ts';
import { tinyRelease } from '../../../support/tiny-model-formats.ts';

const ID = 'example/tiny-en-de';
const WEIGHTS = 'model.safetensors';
let home, library, hub, served;

beforeEach(async () => {
  home = scratch();
  library = new ModelLibrary({ home });
  served = writeFiles(writeTinyModel(scratch()), { 'tf_model.h5': 'x', 'pytorch_model.bin': 'x' });
  hub = await startHubServer({ [ID]: served });
  vi.stubEnv('HF_ENDPOINT', hub.url);
});
afterEach(() => hub.close());

const names = () => library.list().map(({ name }) => name);
const leftovers = () => readdirSync(join(home, 'models')).filter((name) => name.startsWith('.'));
const weightRequests = () => hub.requests.filter(({ path }) => path.endsWith(WEIGHTS));

function zipOf(files, prefix = '') {
  const path = join(scratch(), 'opus 2020.zip');
  writeFileSync(
    path,
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, data]) => [prefix + name, Buffer.from(data)])),
    ),
  );
  return path;
}

function cancelling(when) {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    report: (step, fraction) => when(step, fraction) && controller.abort(),
  };
}

describe('from this computer', () => {
  it('keeps one copy of a model, gives a namesake another name, and removes a model with its cache', async () => {
    const folder = writeTinyModel(join(scratch(), 'tiny'));
    const first = await library.add(folder);
    expect((await library.add(join(folder, 'config.json'))).folder).toBe(first.folder);
    await library.add(writeTinyModel(join(scratch(), 'Tiny'), { to: 'fr' }));
    expect(names()).toEqual(['tiny', 'Tiny-2']);
    expect(library.suiting({ from: 'en-US', to: 'fr-CA' })).toMatchObject([{ name: 'Tiny-2' }]);

    writeFiles(first.cacheFolder, { prepared: '' });
    await library.remove('tiny');
    expect(names()).toEqual(['Tiny-2']);
    expect([first.folder, first.cacheFolder, folder].map(existsSync)).toEqual([false, false, true]);
    expect(leftovers()).toEqual([]);
    await expect(library.remove('..')).rejects.toThrow('No model called .. is installed.');
  });

  it('finds a release in a zip’s inner folder, among a Mac’s litter', async () => {
    const files = Object.entries(tinyRelease()).flatMap(([name, data]) => [
      [`en-de/${name}`, data],
      [`__MACOSX/en-de/._${name}`, 'x'],
    ]);
    const model = await library.add(zipOf(Object.fromEntries(files)));
    expect(model).toMatchObject({ name: 'opus-2020', pairs: [{ from: 'en', to: 'de' }] });
    expect(openCheckpoint(model.folder).config.width).toBe(32);
  });

  it('writes nothing outside the library, whatever a zip’s paths say', async () => {
    await library.add(zipOf(tinyRelease(), '../../')).catch(() => {});
    expect(readdirSync(home)).toEqual(['models']);
    expect(leftovers()).toEqual([]);
  });

  it('names the file and the cause, and installs nothing', async () => {
    const folder = writeTinyModel(scratch());
    truncateSync(join(folder, WEIGHTS), 20_000);
    await expect(library.add(folder)).rejects.toThrow(
      `Cannot read ${join(folder, WEIGHTS)}: it is cut short`,
    );

    const zip = zipOf(tinyRelease());
    const bytes = readFileSync(zip);
    writeFileSync(zip, bytes.with(9000, ~bytes[9000]));
    await expect(library.add(zip)).rejects.toThrow(/opus 2020\.zip: opus.*\.npz in it cannot be unpacked/);
    truncateSync(zip, 9000);
    await expect(library.add(zip)).rejects.toThrow(/opus 2020\.zip: it is not a zip file, or is cut short/);
    await expect(library.add(zipOf({ 'a/config.json': '', 'b/config.json': '' }))).rejects.toThrow(
      /more than one model \(a and b\)/,
    );
    await expect(library.add(scratch())).rejects.toThrow(/holds no model/);
    expect(readdirSync(join(home, 'models'))).toEqual([]);
  });

  it.each(['Copying', 'Checking'])('leaves nothing when cancelled while %s', async (cancelAt) => {
    for (const source of [served, zipOf(tinyRelease())])
      await expect(
        library.add(
          source,
          cancelling((step) => step === cancelAt),
        ),
      ).rejects.toThrow(/aborted/);
    expect(readdirSync(join(home, 'models'))).toEqual([]);
  });

  it('runs a folder where it lies, and sends no mistyped path to the network', async () => {
    expect((await library.resolve(served)).folder).toBe(served);
    await expect(library.resolve('tests/no-such-model')).rejects.toThrow(
      /is not an installed model, a folder/,
    );
    expect([names(), hub.requests]).toEqual([[], []]);
  });
});

describe('from Hugging Face', () => {
  it('fetches only what it needs, with progress, and then never connects again', async () => {
    const fractions = [];
    const model = await library.resolve(
      ID,
      cancelling((_, fraction) => fraction !== null && !fractions.push(fraction)),
    );
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    expect(hub.requests.splice(0).filter(({ path }) => /\.(h5|bin)$/.test(path))).toEqual([]);
    for (const reference of [ID, 'Tiny-EN-DE', `https://huggingface.co/${ID}`])
      expect((await new ModelLibrary({ home }).resolve(reference)).folder).toBe(model.folder);
    expect([hub.requests, leftovers()]).toEqual([[], []]);
  });

  it.each([false, true])(
    'gets over a broken connection (server ignores ranges: %s)',
    async (ignoreRanges) => {
      hub.ignoreRanges = ignoreRanges;
      hub.send = (name, bytes, response) =>
        name === WEIGHTS && weightRequests().length === 1
          ? response.end(bytes.subarray(0, 50_000), () => response.req.socket.destroy())
          : response.end(bytes);
      const { folder } = await library.add(ID);
      expect(weightRequests()).toHaveLength(2);
      expect(readFileSync(join(folder, WEIGHTS)).equals(readFileSync(join(served, WEIGHTS)))).toBe(true);
    },
  );

  async function cancelHalfWay() {
    hub.send = (name, bytes, response) =>
      name === WEIGHTS ? response.write(bytes.subarray(0, 150_000)) : response.end(bytes);
    await expect(
      library.add(
        ID,
        cancelling((_, fraction) => fraction > 0.5),
      ),
    ).rejects.toThrow(/aborted/);
    expect(names()).toEqual([]);
    hub.send = undefined;
    hub.requests.length = 0;
  }

  it('resumes a cancelled download after a restart', async () => {
    await cancelHalfWay();
    await new ModelLibrary({ home }).add(ID);
    expect(hub.requests.filter(({ path }) => path.includes('/resolve/'))).toEqual([
      { path: expect.stringContaining(WEIGHTS), range: expect.stringMatching(/^bytes=\d{5,}-$/) },
    ]);
  });

  it('never mixes two revisions', async () => {
    await cancelHalfWay();
    writeTinyModel(served, { seed: 2 });
    await library.add(ID);
    expect(weightRequests()).toMatchObject([{ range: undefined }]);
  });

  it.each([WEIGHTS, 'vocab.json'])('discards a damaged %s, and succeeds the next time', async (spoilt) => {
    hub.send = (name, bytes, response) =>
      response.end(name === spoilt ? bytes.with(-9, ~bytes.at(-9)) : bytes);
    await expect(library.add(ID)).rejects.toThrow(`Cannot download ${ID}: ${spoilt} arrived damaged`);
    expect(names()).toEqual([]);
    hub.send = undefined;
    expect((await library.add(ID)).name).toBe('tiny-en-de');
  });

  it('refuses a model that it cannot run before it fetches the weights', async () => {
    writeFiles(served, { 'config.json': '{"model_type": "bert"}' });
    await expect(library.add(ID)).rejects.toThrow(`Cannot download ${ID}: config.json: it is a bert model`);
    expect(weightRequests()).toEqual([]);
  });

  it('says what to try when a repository is refused or the server is gone', async () => {
    await expect(library.add('Helsinki-NLP/opus-mt-en-de')).rejects.toThrow(
      /no such model.*Try google-t5\/t5-small, or add a model from a folder or zip/,
    );
    await hub.close();
    await expect(library.add(ID)).rejects.toThrow(/the connection to http.* failed \(.+\)\. Try again/);
  });
});
