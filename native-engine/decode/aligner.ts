import type { LanguagePair } from '../text/languages.ts';
import { linksOf, wordAttention } from './alignment.ts';
import { inBatches } from './batches.ts';
import type { Model } from './model.ts';
import type { Link } from './translation.ts';

export interface SentencePair {
  readonly source: string;
  readonly target: string;
}

/** Scoring holds a row of the whole vocabulary for each target token. */
const BATCH = 8;

/** Word alignment of translations made elsewhere. What lies beyond the model's longest sequence gets no links. */
export function align(
  model: Model,
  pairs: readonly SentencePair[],
  languages: LanguagePair,
): Promise<Link[][]> {
  const { tokenizer, checkpoint } = model;
  const { endId, maxLength } = checkpoint.config;
  const lead = checkpoint.lead(languages, tokenizer);
  const encoded = pairs.map(({ source, target }) => ({
    source: { text: source, tokens: tokenizer.encodeSource(source).slice(0, maxLength - lead.length - 1) },
    target: { text: target, tokens: tokenizer.encodeTarget(target).slice(0, maxLength - 1) },
  }));
  return inBatches(
    encoded,
    ({ source, target }) => source.tokens.length + target.tokens.length,
    BATCH,
    async (batch) => {
      const scored = await model.score(
        batch.map(({ source }) => [...lead, ...source.tokens.map(({ id }) => id), endId]),
        batch.map(({ target }) => target.tokens.map(({ id }) => id)),
      );
      return batch.map(({ source, target }, index) => {
        const led = { ...source, tokens: [...lead.map(() => undefined), ...source.tokens] };
        return linksOf(
          source.text,
          target.text,
          wordAttention(led, target, scored[index].attention[model.alignmentLayer]),
        );
      });
    },
  );
}
