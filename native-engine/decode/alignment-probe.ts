import type { Model } from './model.ts';

const PROBES = 4;
const WORDS = 12;
/** A layer counts if it does this well, as a share of the best. Layers err differently, so their mean beats each. */
const GOOD_ENOUGH = 0.25;
/** Each layer that is read slows the search a little. */
const MOST = 3;
/** The probe of the output step is the easier one, so the input step wins with this share of its score. */
const HANDICAP = 0.5;

/** Where in a model's attention its word alignment is read. */
export interface AlignmentSite {
  /** The decoder layers, whose heads are all averaged. */
  readonly layers: readonly number[];
  /** 0 to read a token at the step that outputs it, 1 at the next, when it is the input. */
  readonly delay: number;
}

/**
 * The site differs between models, and there are no gold links to go by. So the model is shown lists of words
 * as their own translations, where the right links are known. For the input step they are in another order,
 * which only a layer that looks for the token that has just entered can follow.
 */
export async function findAlignmentSite(
  model: Pick<Model, 'checkpoint' | 'tokenizer' | 'score'>,
): Promise<AlignmentSite> {
  const { tokenizer, checkpoint } = model;
  const { decoder, endId } = checkpoint.config;
  const words: { source: number; target: number }[] = [];
  for (let target = 0; target < decoder.vocabulary && words.length < PROBES * WORDS; target++) {
    const piece = tokenizer.piece(target);
    if (!/^▁[\p{Lu}\d][\p{L}\d]{2,}$/u.test(piece)) continue;
    // A shared vocabulary also lists pieces that only one side has ever used.
    const tokens = tokenizer.encodeSource(piece.slice(1));
    if (tokens.length === 1 && tokenizer.encodeTarget(piece.slice(1)).length === 1)
      words.push({ source: tokens[0].id, target });
  }
  if (words.length < WORDS) return { layers: [0], delay: 1 };

  const lists = Array.from({ length: Math.floor(words.length / WORDS) }, (_, list) =>
    words.slice(list * WORDS, (list + 1) * WORDS),
  );
  const sources = lists.map((list) => [...list.map(({ source }) => source), endId]);
  async function probe(delay: number, stride: number): Promise<AlignmentSite & { score: number }> {
    const order = Array.from({ length: WORDS }, (_, index) => (index * stride + 3 * delay) % WORDS);
    const targets = lists.map((list) => order.map((index) => list[index].target));
    const totals: number[] = [];
    for (let layer = 0; layer < decoder.layers; layer++) {
      const scored = await model.score(sources, targets, { layers: [layer], delay });
      const right = scored.flatMap(({ attention }) => order.map((column, row) => attention[row][column]));
      totals.push(right.reduce((a, b) => a + b));
    }
    const score = Math.max(...totals);
    const ranked = [...totals.keys()].sort((a, b) => totals[b] - totals[a]).slice(0, MOST);
    return { layers: ranked.filter((layer) => totals[layer] >= GOOD_ENOUGH * score), delay, score };
  }
  const [output, input] = [await probe(0, 1), await probe(1, 5)];
  return input.score >= HANDICAP * output.score ? input : output;
}
