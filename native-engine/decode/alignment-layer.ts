import type { Model } from './model.ts';

const PROBES = 4;
const WORDS = 12;

/**
 * The decoder layer whose attention rests most on the source word behind the token that has just entered.
 * That differs between models, and there are no gold links to go by. So the model is shown lists of
 * words as their own translations, in another order, where the right links are known.
 */
export async function findAlignmentLayer(
  model: Pick<Model, 'checkpoint' | 'tokenizer' | 'score'>,
): Promise<number> {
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
  if (words.length < WORDS) return 0;

  const lists = Array.from({ length: Math.floor(words.length / WORDS) }, (_, list) =>
    words.slice(list * WORDS, (list + 1) * WORDS),
  );
  const order = Array.from({ length: WORDS }, (_, index) => (index * 5 + 3) % WORDS);
  const scored = await model.score(
    lists.map((list) => [...list.map(({ source }) => source), endId]),
    lists.map((list) => order.map((index) => list[index].target)),
  );
  const totals = Array.from({ length: decoder.layers }, (_, layer) =>
    scored
      .flatMap(({ attention }) => order.map((column, row) => attention[layer][row][column]))
      .reduce((a, b) => a + b),
  );
  return totals.indexOf(Math.max(...totals));
}
