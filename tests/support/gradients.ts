import { adapterLayout, blankAdapter } from '../../native-engine/model/adapter.ts';
import { openModel } from '../../native-engine/model/choice.ts';
import { viewsOf, weightLayout } from '../../native-engine/model/layout.ts';
import { Session } from '../../native-engine/runtime/session.ts';
import { floats } from '../../native-engine/runtime/tensors.ts';
import { lossFeeds, type Example } from '../../native-engine/train/loss.ts';
import { adapterOver, wholeModel } from '../../native-engine/train/trainable.ts';
import { seededRandom } from '../../native-engine/train/random.ts';

const RANK = 4;

/** The loss of a batch in fp32, with the parameters and their gradients by name. An adapter has seeded values. */
export async function lossAndGradients(
  folder: string,
  cacheFolder: string,
  weights: 'all' | 'adapter',
  batch: Example[],
) {
  const model = await openModel({ folder, cacheFolder, precision: 'fp32', threads: 1 });
  const { checkpoint } = model;
  const { config } = checkpoint;
  const all = weights === 'all';
  const layout = all ? weightLayout(config) : adapterLayout(config, RANK);
  const [reader, random] = [checkpoint.openWeights(), seededRandom(7)];
  const values = all
    ? Float32Array.from([...layout.keys()].flatMap((name) => [...reader.read(name)]))
    : blankAdapter(config, RANK).values.map(() => (random() - 0.5) * 0.4);
  reader.close();

  const { loss, parameters } = all ? wholeModel(checkpoint) : adapterOver(model, RANK);
  const vectors = Object.fromEntries(
    parameters.gradients(loss).map((vector, group) => [`gradient${group}`, vector]),
  );
  const session = await Session.create({ outputs: { loss, ...vectors } }, model.settings);
  const feeds = lossFeeds(config, batch);
  for (const [group, { start, length }] of parameters.groups.entries())
    feeds[`values${group}`] = floats(values.slice(start, start + length), [length]);
  const results = await session.run(feeds);
  await session.release();
  const gradient = Float32Array.from(
    Object.keys(vectors).flatMap((name) => [...(results[name].data as Float32Array)]),
  );
  return {
    loss: results.loss.data[0] as number,
    values: viewsOf(layout, values),
    gradients: viewsOf(layout, gradient),
  };
}

export const normOf = (vector: Iterable<number>) =>
  Math.sqrt([...vector].reduce((sum, value) => sum + value ** 2, 0));

/** A gradient's norm, and its projection on a seeded direction, which is of about the same size. */
export function fingerprint(gradient: Iterable<number>) {
  const random = seededRandom(3);
  return [normOf(gradient), [...gradient].reduce((sum, value) => sum + value * (2 * random() - 1), 0)];
}

/** How far a gradient of this norm may be off. The least is for keys' biases, whose gradient is only rounding. */
export const toleranceFor = (norm: number) => 1e-4 * norm + 1e-6;
