export interface Tensor {
  shape: number[];
  values: Float32Array;
}
/** By Hugging Face's names, which are spelt out here so that they test the importers. */
export type Tensors = Map<string, Tensor>;
type Shapes = [name: string, shape: number[]][];

export interface Size {
  width: number;
  heads: number;
  feedForward: number;
  layers: number;
  vocabulary: number;
}

export function marianShapes({ width, feedForward, layers, vocabulary }: Size, tables: string[]): Shapes {
  const shapes: Shapes = tables.map((name) => [name, [vocabulary, width]]);
  shapes.push(['final_logits_bias', [1, vocabulary]]);
  const add = (name: string, ...shape: number[]) =>
    shapes.push([`${name}.weight`, shape], [`${name}.bias`, [shape[0]]]);
  for (const side of ['encoder', 'decoder']) {
    for (let layer = 0; layer < layers; layer++) {
      const prefix = `model.${side}.layers.${layer}`;
      for (const attention of side === 'encoder' ? ['self_attn'] : ['self_attn', 'encoder_attn']) {
        for (const part of ['q', 'k', 'v', 'out']) add(`${prefix}.${attention}.${part}_proj`, width, width);
        add(`${prefix}.${attention}_layer_norm`, width);
      }
      add(`${prefix}.fc1`, feedForward, width);
      add(`${prefix}.fc2`, width, feedForward);
      add(`${prefix}.final_layer_norm`, width);
    }
  }
  return shapes;
}

export function t5Shapes({ width, heads, feedForward, layers, vocabulary }: Size, headWidth: number): Shapes {
  const shapes: Shapes = [];
  const add = (name: string, ...shape: number[]) => shapes.push([`${name}.weight`, shape]);
  add('shared', vocabulary, width);
  for (const side of ['encoder', 'decoder']) {
    add(`${side}.block.0.layer.0.SelfAttention.relative_attention_bias`, 32, heads);
    add(`${side}.final_layer_norm`, width);
    const attentions = side === 'encoder' ? ['SelfAttention'] : ['SelfAttention', 'EncDecAttention'];
    for (let layer = 0; layer < layers; layer++) {
      const prefix = (place: number) => `${side}.block.${layer}.layer.${place}`;
      attentions.forEach((attention, place) => {
        for (const part of 'qkv') add(`${prefix(place)}.${attention}.${part}`, heads * headWidth, width);
        add(`${prefix(place)}.${attention}.o`, width, heads * headWidth);
        add(`${prefix(place)}.layer_norm`, width);
      });
      add(`${prefix(attentions.length)}.DenseReluDense.wi`, feedForward, width);
      add(`${prefix(attentions.length)}.DenseReluDense.wo`, width, feedForward);
      add(`${prefix(attentions.length)}.layer_norm`, width);
    }
  }
  return shapes;
}

/** Norms scale by about 1, and all else is about 0. With no `random`, exactly so. */
export function fillTensors(shapes: Shapes, random = () => 0.5): Tensors {
  return new Map(
    shapes.map(([name, shape]) => {
      const centre = name.endsWith('norm.weight') ? 1 : 0;
      const spread = shape.length === 1 ? 0.5 : 4 / Math.sqrt(shape[1]);
      const values = new Float32Array(shape[0] * (shape[1] ?? 1)).map(
        () => centre + spread * (random() - 0.5),
      );
      return [name, { shape, values }];
    }),
  );
}

export type Encoding = 'F32' | 'F16' | 'BF16';

export function encodeValues(values: Float32Array, encoding: Encoding) {
  if (encoding === 'F32') return Buffer.from(values.slice().buffer);
  if (encoding === 'F16') return Buffer.from(new Float16Array(values).buffer);
  return Buffer.from(Uint16Array.from(new Uint32Array(values.slice().buffer), (bits) => bits >>> 16).buffer);
}

export function safetensors(tensors: Tensors, dtype: Encoding = 'F32') {
  const header: Record<string, unknown> = { __metadata__: { format: 'pt' } };
  let end = 0;
  const data = [...tensors].map(([name, { shape, values }]) => {
    const bytes = encodeValues(values, dtype);
    header[name] = { dtype, shape, data_offsets: [end, (end += bytes.length)] };
    return bytes;
  });
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}
