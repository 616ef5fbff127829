import { gather, pick, reshape, topK, transpose, unsqueeze, type Indices } from '../graph/arrange.ts';
import type { Value } from '../graph/graph.ts';
import { add, logSumExp, subtract } from '../graph/ops.ts';
import { matmul } from '../graph/products.ts';
import { embeddingName } from './layout.ts';
import type { Transformer } from './transformer.ts';

/** How many next tokens are offered for each position. */
const CANDIDATES = 32;

/** What comes after each of `[batch, length]` positions. */
export interface Predictions {
  /** The likeliest tokens, `[batch, length, candidates]`. */
  readonly ids: Value<'int64'>;
  readonly logProbs: Value;
  /** Of the tokens that were asked for, in their shape. */
  readonly askedLogProbs: Value;
}

/**
 * The output layer. `asked` is `[batch, length, any]`. Where the weights are not exact, they only shortlist:
 * the candidates are scored again in floats, and share all the probability among them. That also spares a
 * softmax over the vocabulary, and in training its gradient.
 */
export function predict(transformer: Transformer, states: Value, asked: Indices): Predictions {
  const logits = transformer.logits(states);
  const best = topK(logits, Math.min(CANDIDATES, transformer.config.decoder.vocabulary));
  const { exact } = transformer.weights;
  const candidates = exact ? best.values : exactLogits(transformer, states, best.indices);
  const normaliser = logSumExp(exact ? logits : candidates);
  return {
    ids: best.indices,
    logProbs: subtract(candidates, normaliser),
    askedLogProbs: subtract(
      exact ? pick(logits, asked) : exactLogits(transformer, states, asked),
      normaliser,
    ),
  };
}

function exactLogits({ config, weights }: Transformer, states: Value, ids: Indices): Value {
  const table = gather(weights.tensor(embeddingName(config, 'output')), ids);
  const logits = reshape(matmul(unsqueeze(states, 2), transpose(table)), ids.shape);
  return config.biases ? add(logits, gather(weights.tensor('output.bias'), ids)) : logits;
}
