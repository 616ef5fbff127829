import { Graph } from '../graph/graph.ts';
import { total } from '../graph/ops.ts';
import { matmul } from '../graph/products.ts';
import { Session, type RunSettings } from './session.ts';
import { floats } from './tensors.ts';

const SIZE = 512;
/** The CPU has int8 on its side, and a GPU spends much of a step on starting small kernels. */
const WORTHWHILE = 3;

/** Whether there is a GPU, and it is clearly faster than the CPU. A software adapter never is. */
export async function gpuPays(threads: number): Promise<boolean> {
  try {
    // One small product first, which is all that a software adapter is made to do.
    for (const [size, products, factor] of [
      [SIZE / 2, 1, 1 / 20],
      [2 * SIZE, 8, WORTHWHILE],
    ]) {
      const cpu = await timeProducts({ device: 'cpu', threads }, size, products);
      if (cpu < factor * (await timeProducts({ device: 'gpu', threads }, size, products))) return false;
    }
    return true;
  } catch {
    return false;
  }
}

async function timeProducts(settings: RunSettings, size: number, products: number): Promise<number> {
  const matrix = new Graph().input('matrix', 'float32', [size, size]);
  const power = Array.from({ length: products }).reduce<typeof matrix>((x) => matmul(x, matrix), matrix);
  const session = await Session.create({ outputs: { sum: total(power) } }, settings);
  const feeds = { matrix: floats(new Float32Array(size * size).fill(1 / size), [size, size]) };
  try {
    await session.run(feeds);
    const start = performance.now();
    await session.run(feeds);
    return performance.now() - start;
  } finally {
    await session.release();
  }
}
