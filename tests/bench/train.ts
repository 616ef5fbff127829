// Times training beside PyTorch with PEFT: one confirm on the CPU, and batches on the CPU or on a GPU.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Reader } from '../../native-engine/decode/reader.ts';
import { openModel } from '../../native-engine/model/choice.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { examplesOf } from '../../native-engine/train/examples.ts';
import { DEV_CACHE, sample } from '../support/data.ts';
import { realModel } from '../support/real-models.ts';
import { trainerOf } from '../support/training.ts';
import { startPeer } from './peer.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    device: { type: 'string', default: 'cpu' },
    threads: { type: 'string', default: '1' },
    sentences: { type: 'string', default: '16' },
    steps: { type: 'string', default: '4' },
    output: { type: 'string', default: 'fine-tuned' },
  },
});
const PAIR = { from: 'en', to: 'de' };
const device = values.device === 'gpu' ? 'gpu' : 'cpu';
const choice = {
  folder: await realModel('t5-small'),
  cacheFolder: join(DEV_CACHE, 'prepared'),
  threads: Number(values.threads),
  device,
} as const;
const peer = startPeer<{ seconds: number[] }>('pytorch_peer.py', [
  choice.folder,
  device === 'gpu' ? 'cuda' : 'cpu',
  values.threads,
  'translate English to German: ',
]);

function pairsOf(count: number) {
  const [sources, targets] = ['en', 'de'].map((language) =>
    sample(`libreoffice-help-en-de/train.${language}`, count),
  );
  return sources.map((source, index) => ({ source, target: targets[index] }));
}

/** The two take turns on each item. The first only warms them up. */
async function race<T>(
  name: string,
  items: T[],
  request: (item: T) => object,
  ours: (item: T, index: number) => Promise<unknown>,
) {
  let [theirTime, ourTime] = [0, 0];
  for (const [index, item] of items.entries()) {
    const { seconds } = await peer.ask(request(item));
    const start = performance.now();
    await ours(item, index);
    if (index > 0)
      [theirTime, ourTime] = [theirTime + 1000 * seconds[0], ourTime + performance.now() - start];
  }
  const each = (time: number) => (time / (items.length - 1)).toFixed(0);
  console.log(
    `${name}: PyTorch ${each(theirTime)} ms, Tulka ${each(ourTime)} ms, ${(theirTime / ourTime).toFixed(2)}×`,
  );
}

const TASKS: Record<string, () => Promise<void>> = {
  /** Our time includes tokenising, and reading and writing the adapter's file. */
  async confirm() {
    const [engine, folder] = [new Engine(), mkdtempSync(join(tmpdir(), 'tulka-'))];
    const model = { ...choice, adapter: join(folder, 'adapter') };
    await race(
      'One confirm',
      pairsOf(61),
      (pair) => ({ task: 'confirm', ...pair }),
      (pair, index) => engine.learn(model, { ...PAIR, pairs: [pair], mark: index + 1 }),
    );
    engine.stop();
    rmSync(folder, { recursive: true });
  },

  async steps() {
    const reader = new Reader(await openModel(choice));
    const examples = pairsOf(20_000)
      .flatMap((pair) => examplesOf(reader, pair, PAIR))
      .filter(({ source, target }) => Math.abs(target.length - 24) < 4 && source.length < 32);
    for (const weights of ['adapter', 'all'] as const) {
      const trainer = await trainerOf(choice, weights);
      for (const size of values.sentences.split(',').map(Number)) {
        const batches = Array.from({ length: Number(values.steps) + 1 }, (_, step) =>
          examples.slice(step * size, (step + 1) * size),
        );
        await race(
          `${weights}, ${size} sentences`,
          batches,
          (batch) => ({
            task: 'steps',
            weights,
            batches: [
              { sources: batch.map(({ source }) => source), targets: batch.map(({ target }) => target) },
            ],
          }),
          (batch) => trainer.step(batch, { rate: 1e-4 }),
        );
      }
      await trainer.release();
    }
  },

  /** OPUS-CAT's recipe. The folder that it writes works as `--model`. */
  async finetune() {
    const { seconds } = await peer.ask({ task: 'finetune', pairs: pairsOf(10_000), folder: values.output });
    console.log(`${seconds.reduce((a, b) => a + b).toFixed(0)} s`);
  },
};

for (const task of positionals.length ? positionals : ['confirm', 'steps']) await TASKS[task]();
peer.stop();
