// What an approved pair must be like to guide or to teach a model.

/** In tokens. The memory for a step grows with its square, and models are never given that much to translate. */
export const LONGEST_APPROVED = 200;

const ABSURD = 7;
const FREE_TOKENS = 3;

/** The surprise for each token, in nats, from which a pair of this length is taken for a slip, and no translation. */
export function absurdSurprise(tokens: number): number {
  return ABSURD * (1 + FREE_TOKENS / tokens);
}
