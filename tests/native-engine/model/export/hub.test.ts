import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeHubModel } from '../../../../native-engine/model/export/hub.ts';
import { openCheckpoint } from '../../../../native-engine/model/import/open.ts';
import { differingWeights } from '../../../support/parity.ts';
import { scratch } from '../../../support/scratch.ts';
import { TINY_KINDS } from '../../../support/tiny-kinds.ts';
import { writeFiles, writeTinyModel } from '../../../support/tiny-model.ts';

function exported(checkpoint, folder, change = (values) => values) {
  const weights = checkpoint.openWeights();
  try {
    writeHubModel(checkpoint, (name) => change(weights.read(name)), folder);
    return openCheckpoint(folder);
  } finally {
    weights.close();
  }
}

async function textSide(checkpoint) {
  const tokenizer = await checkpoint.loadTokenizer();
  const text = '«the end» und so';
  return {
    pairs: checkpoint.pairs,
    leads: checkpoint.pairs.map((pair) => checkpoint.lead(pair, tokenizer)),
    ids: [tokenizer.encodeSource(text), tokenizer.encodeTarget(text)],
    pieces: Array.from({ length: checkpoint.config.decoder.vocabulary }, (_, id) => tokenizer.piece(id)),
  };
}

const tiny = openCheckpoint(writeTinyModel(scratch()));

it.each(Object.keys(TINY_KINDS))('reads %s back bit for bit', async (kind) => {
  const original = openCheckpoint(writeFiles(scratch(), TINY_KINDS[kind]()));
  const copy = exported(original, join(scratch(), 'new', 'model'));
  expect(copy.config).toEqual(original.config);
  expect(differingWeights(copy, original)).toEqual([]);
  expect(await textSide(copy)).toEqual(await textSide(original));
});

it('writes the weights that it is given into an empty folder, over what a crash left', () => {
  const folder = scratch();
  writeFiles(join(folder, '.tulka-export'), { 'model.safetensors': 'half', LICENSE: 'stale' });
  const weights = exported(tiny, folder, (values) => values.fill(2)).openWeights();
  expect(new Set(weights.read('decoder.1.feed.in.weight'))).toEqual(new Set([2]));
  weights.close();
  expect(readdirSync(folder).sort().join(' ')).toBe(
    'config.json generation_config.json model.safetensors source.spm target.spm tokenizer_config.json vocab.json',
  );
});

it('keeps a setting that is a whole float a float', () => {
  const files = TINY_KINDS.T5();
  const config = files['config.json'].replace('{', '{"initializer_factor":1.0,');
  const folder = scratch();
  exported(openCheckpoint(writeFiles(scratch(), { ...files, 'config.json': config })), folder);
  expect(readFileSync(join(folder, 'config.json'), 'utf8')).toContain('"initializer_factor": 1.0,');
});

it('replaces nothing', () => {
  const folder = writeFiles(scratch(), { 'config.json': 'mine' });
  expect(() => exported(tiny, folder)).toThrow(`Cannot export to ${folder}: it is not empty.`);
  expect(() => exported(tiny, join(folder, 'config.json'))).toThrow('it is a file.');
  expect(readFileSync(join(folder, 'config.json'), 'utf8')).toBe('mine');
});

it.each([
  [(values) => values.fill(NaN, -1), 'holds NaN'],
  [(values) => values.slice(1), 'but its shape is'],
])('leaves nothing behind when a weight is wrong', (change, cause) => {
  const parent = scratch();
  for (const folder of [parent, join(parent, 'new')])
    expect(() => exported(tiny, folder, change)).toThrow(cause);
  expect(readdirSync(parent)).toEqual([]);
});
