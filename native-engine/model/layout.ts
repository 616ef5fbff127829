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
