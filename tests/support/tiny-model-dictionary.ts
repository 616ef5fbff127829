import { seededRandom } from '../../native-engine/train/random.ts';
import { fillTensors, marianShapes, type Size, type Tensors } from './tiny-model-weights.ts';

// The state's 128 dimensions hold 64 sines of the position, fastest first, and then 64 cosines.
// Attention finds a position by the fast ones. The slow ones hardly move, and carry a piece's code.
const WIDTH = 128;
const HALF = WIDTH / 2;
const FAST = 24;
const CODE = Array.from({ length: 64 }, (_, bit) => 31 + (bit % 32) + (bit < 32 ? 0 : HALF));
/** The slowest sine is always near 0, so subtracting it undoes the norms' centring. */
const ZERO = HALF - 1;
const CODE_STRENGTH = 4;
const SHARPNESS = 24;
const COPY_STRENGTH = 20;

export const DICTIONARY_SIZE = { width: WIDTH, heads: 2, feedForward: 32, layers: 2 };

/**
 * Weights that put out `translationOf[id]` for each source id in turn. At step t the first decoder layer
 * looks at source position t − 1, which gave its input, and the second copies the code at position t.
 */
export function dictionaryTensors(size: Size, translationOf: readonly number[]): Tensors {
  const tables = ['encoder', 'decoder'].map((side) => `model.${side}.embed_tokens.weight`);
  const tensors = fillTensors(marianShapes(size, tables));
  const add = (name: string, row: number, column: number, value: number) => {
    (tensors.get(name)?.values as Float32Array)[row * WIDTH + column] += value;
  };

  const random = seededRandom(1);
  const codes = translationOf.map(() =>
    CODE.map((dimension) => ({ dimension, rank: random() })).sort((a, b) => a.rank - b.rank),
  );
  const embed = (table: string, id: number, codeOf: number) =>
    codes[codeOf].forEach(({ dimension }, rank) =>
      add(table, id, dimension, (rank % 2 ? CODE_STRENGTH : -CODE_STRENGTH) / Math.sqrt(WIDTH)),
    );
  // The last id is `<pad>`, which starts the decoder from a zero vector.
  translationOf.slice(0, -1).forEach((translation, id) => {
    embed(tables[0], id, translation);
    embed(tables[1], id, id);
  });

  const projection = (layer: number, part: string) =>
    `model.decoder.layers.${layer}.encoder_attn.${part}_proj.weight`;
  const readPosition = (name: string, offset: number) => {
    for (const head of [0, HALF]) {
      for (let wave = 0; wave < FAST; wave++) {
        const angle = offset * 10000 ** (-wave / HALF);
        const [sin, cos] = [Math.sin(angle) * SHARPNESS, Math.cos(angle) * SHARPNESS];
        const mix = (row: number, ofSine: number, ofCosine: number) => {
          add(name, row, wave, ofSine);
          add(name, row, HALF + wave, ofCosine);
          add(name, row, ZERO, -ofSine - ofCosine);
        };
        mix(head + wave, cos, sin);
        mix(head + FAST + wave, -sin, cos);
      }
    }
  };
  for (const layer of [0, 1]) {
    readPosition(projection(layer, 'q'), layer - 1);
    readPosition(projection(layer, 'k'), 0);
  }
  for (const dimension of CODE) {
    add(projection(1, 'v'), dimension, dimension, 1);
    add(projection(1, 'out'), dimension, dimension, COPY_STRENGTH);
  }
  return tensors;
}
