import type { Side, TransformerConfig } from './config.ts';

export type Shape = readonly number[];

/** The name of the `[vocabulary, width]` table that serves `use`, given what the model ties. */
export function embeddingName({ tied }: TransformerConfig, use: Side | 'output'): string {
  if (tied === 'all' || (tied === 'inputs' && use !== 'output')) return 'embedding';
  return tied === 'target' && use === 'output' ? 'decoder.embedding' : `${use}.embedding`;
}

/**
 * Every weight of a model, by name. Each importer fills exactly this layout.
 * A projection's `weight` is `[outputs, inputs]`.
 */
export function weightLayout(config: TransformerConfig): Map<string, Shape> {
  const { width } = config;
  const layout = new Map<string, Shape>();
  const projection = (name: string, outputs: number, inputs: number): void => {
    layout.set(`${name}.weight`, [outputs, inputs]);
    if (config.biases) layout.set(`${name}.bias`, [outputs]);
  };
  const norm = (name: string): void => {
    layout.set(`${name}.norm.weight`, [width]);
    if (config.norm === 'layer') layout.set(`${name}.norm.bias`, [width]);
  };

  for (const side of ['encoder', 'decoder'] as const) {
    const { layers, heads, headWidth, feedForward, vocabulary } = config[side];
    layout.set(embeddingName(config, side), [vocabulary, width]);
    if (config.positions.kind === 'relative')
      layout.set(`${side}.positions`, [config.positions.buckets, heads]);
    for (let layer = 0; layer < layers; layer++) {
      for (const attention of side === 'encoder' ? ['self'] : ['self', 'cross']) {
        const block = `${side}.${layer}.${attention}`;
        for (const part of ['query', 'key', 'value'])
          projection(`${block}.${part}`, heads * headWidth, width);
        projection(`${block}.out`, width, heads * headWidth);
        norm(block);
      }
      projection(`${side}.${layer}.feed.in`, feedForward, width);
      projection(`${side}.${layer}.feed.out`, width, feedForward);
      norm(`${side}.${layer}.feed`);
    }
    if (config.normPlace === 'pre') norm(side);
  }
  layout.set(embeddingName(config, 'output'), [config.decoder.vocabulary, width]);
  if (config.biases) layout.set('output.bias', [config.decoder.vocabulary]);
  return layout;
}

export function sizeOf(shape: Shape): number {
  return shape.reduce((product, dim) => product * dim, 1);
}

export function sizeOfAll(layout: ReadonlyMap<string, Shape>): number {
  return [...layout.values()].reduce((size, shape) => size + sizeOf(shape), 0);
}

export function isProjection(name: string, shape: Shape): boolean {
  return name.endsWith('.weight') && shape.length === 2;
}

/** The tensors of a layout, in an array that holds them one after another. */
export function viewsOf(layout: ReadonlyMap<string, Shape>, values: Float32Array): Map<string, Float32Array> {
  let end = 0;
  return new Map([...layout].map(([name, shape]) => [name, values.subarray(end, (end += sizeOf(shape)))]));
}
