import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { forkNode, type Child, type Launcher } from '../../../native-engine/service/child.ts';
import { Engine } from '../../../native-engine/service/engine.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

const PAIR = { from: 'en', to: 'de' };
const choiceOf = (house: string) => ({
  folder: writeTinyModel(scratch(), { dictionary: { house } }),
  cacheFolder: scratch(),
  threads: 1,
});
const model = choiceOf('Haus');

function start(launch: Launcher = forkNode) {
  const children: Child[] = [];
  const engine = new Engine((script) => children[children.push(launch(script)) - 1]);
  onTestFinished(() => engine.stop());
  return { engine, children };
}

test('a request outlives the death of the process', async () => {
  const { engine, children } = start();
  expect(await engine.load(model)).toEqual({ device: 'cpu', precision: 'int8' });
  const request = engine.translate(model, ['A house'], PAIR);
  children[0].kill();
  expect(await request).toMatchObject([{ text: 'A Haus' }]);
  expect(children).toHaveLength(2);
});

test('a process that always dies is given up', async () => {
  const { engine, children } = start(() => forkNode(join(scratch(), 'missing.js')));
  await expect(engine.load(model)).rejects.toThrow('keeps stopping');
  expect(children).toHaveLength(3);
});

test('an urgent request overtakes one that came before it', async () => {
  const { engine } = start();
  await engine.load(model);
  const order: string[] = [];
  const ask = (name: string, text: string, urgent: boolean) =>
    engine.translate(model, [text], { ...PAIR, urgent }).then(() => order.push(name));
  await Promise.all([
    ask('background', 'abcdefghij klmnopqrst uvwxyz house', false),
    ask('urgent', 'abcdefghij klmnopqrst uvwxyz abcdefghij klmnopqrst uvwxyz house', true),
  ]);
  expect(order).toEqual(['urgent', 'background']);
});

test('overlapping requests each get their own model', async () => {
  const { engine } = start();
  const results = await Promise.all(
    [model, choiceOf('Heim'), model].map((choice) => engine.translate(choice, ['A house'], PAIR)),
  );
  expect(results.map(([{ text }]) => text)).toEqual(['A Haus', 'A Heim', 'A Haus']);
});

test('a truncated model is named, and the engine goes on', async () => {
  const { engine } = start();
  const damaged = choiceOf('Heim');
  truncateSync(join(damaged.folder, 'model.safetensors'), 50_000);
  await expect(engine.load(damaged)).rejects.toThrow(/model\.safetensors/);
  expect(await engine.translate(model, ['A house'], PAIR)).toMatchObject([{ text: 'A Haus' }]);
});
