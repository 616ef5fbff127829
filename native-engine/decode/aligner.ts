import type { LanguagePair } from '../text/languages.ts';
import { shift } from '../text/span.ts';
import { linksOf, wordAttention } from './alignment.ts';
import { inBatches } from './batches.ts';
import type { Model } from './model.ts';
import { Reader, sentencePairs } from './reader.ts';
import type { Link } from './translation.ts';

export interface SentencePair {
  readonly source: string;
  readonly target: string;
}

/** Scoring holds a row of the whole vocabulary for each target token. */
const BATCH = 8;

/** Word alignment of translations made elsewhere. A sentence beyond the model's longest sequence gets no links. */
export async function align(
  model: Model,
  pairs: readonly SentencePair[],
  languages: LanguagePair,
): Promise<Link[][]> {
  const reader = new Reader(model);
  const lead = reader.lead(languages);
  const most = model.checkpoint.config.maxLength - lead.length - 1;
  const sentences = pairs.flatMap((whole, index) => {
    let [sourceEnd, targetEnd] = [0, 0];
    return sentencePairs(whole, languages).flatMap((pair) => {
      const sourceAt = whole.source.indexOf(pair.source, sourceEnd);
      const targetAt = whole.target.indexOf(pair.target, targetEnd);
      [sourceEnd, targetEnd] = [sourceAt + pair.source.length, targetAt + pair.target.length];
      const read = reader.pair(pair, lead, languages.to, most);
      return read ? [{ ...read, index, sourceAt, targetAt }] : [];
    });
  });
  const found = await inBatches(
    sentences,
    ({ source, target }) => source.ids.length + target.ids.length,
    BATCH,
    async (batch) => {
      const scored = await model.score(
        batch.map(({ source }) => source.ids),
        batch.map(({ target }) => target.ids),
      );
      return batch.map(({ source, target, sourceAt, targetAt }, row) =>
        linksOf(source.text, target.text, wordAttention(source, target, scored[row].attention)).map(
          (link) => ({
            source: shift(link.source, sourceAt),
            target: shift(link.target, targetAt),
          }),
        ),
      );
    },
  );
  const links = pairs.map((): Link[] => []);
  sentences.forEach(({ index }, place) => links[index].push(...found[place]));
  return links;
}
