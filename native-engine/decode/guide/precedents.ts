import type { LanguagePair } from '../../text/languages.ts';
import { overlaps, textOf } from '../../text/span.ts';
import { stopWordsOf } from '../../text/stop-words.ts';
import { wordSpans } from '../../text/words.ts';
import type { SentencePair } from '../aligner.ts';
import { linksOf, wordAttention } from '../alignment.ts';
import { absurdSurprise, LONGEST_APPROVED } from '../approved.ts';
import { inBatches } from '../batches.ts';
import type { Model } from '../model.ts';
import { sentencePairs, type Reader, type ReadPair } from '../reader.ts';
import type { Scored } from '../scorer.ts';
import { correctionsIn, type Correction } from './corrections.ts';
import type { GuideExample } from './examples.ts';

/** A token of an approved translation. */
export interface Choice {
  readonly id: number;
  /** The index of the source word that it translates, or -1. */
  readonly word: number;
  /** How many tokens of its own word come before it. */
  readonly offset: number;
  /** How unlikely the base model found it, in nats. */
  readonly surprise: number;
  /** What the base model would have written in its place. */
  readonly expected: number;
}

/** An approved sentence, with what the base model makes of it. */
export interface Precedent {
  /** Of the source, in small letters. */
  readonly words: readonly string[];
  /** The last is the end mark. */
  readonly choices: readonly Choice[];
  readonly corrections: readonly Correction[];
  readonly latestFor: readonly string[];
}

type Analysis = Omit<Precedent, 'latestFor'>;

const KEPT = 2000;
const BATCH = 8;
/** The surprise, in nats, from which a token counts as one that the model would never have chosen. */
const STRANGE = 4;

export function lowerWords(text: string): string[] {
  return wordSpans(text).map((span) => textOf(text, span).toLowerCase());
}

/** A Chinese word is several of `lowerWords`. */
export function isLatestFor({ latestFor }: Precedent, word: string): boolean {
  return latestFor.some((term) => term === word || (/\p{scx=Han}/u.test(word) && term.includes(word)));
}

/** Analyses examples, and keeps the results, which depend on the base model alone. */
export class Precedents {
  readonly #model: Model;
  readonly #reader: Reader;
  /** The one used longest ago first. */
  readonly #kept = new Map<string, readonly Analysis[]>();

  constructor(model: Model, reader: Reader) {
    this.#model = model;
    this.#reader = reader;
  }

  async of(examples: readonly GuideExample[], languages: LanguagePair): Promise<Precedent[]> {
    const precedents: Precedent[] = [];
    for (const { latestFor = [], ...pair } of examples) {
      const key = JSON.stringify([languages.from, languages.to, pair.source, pair.target]);
      const analyses = this.#kept.get(key) ?? (await this.#analyse(pair, languages));
      this.#kept.delete(key);
      this.#kept.set(key, analyses);
      if (this.#kept.size > KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
      precedents.push(...analyses.map((analysis) => ({ ...analysis, latestFor })));
    }
    return precedents;
  }

  async #analyse(example: SentencePair, languages: LanguagePair): Promise<Analysis[]> {
    const stopWords = [languages.from, languages.to].map((code) => stopWordsOf(code.split('-')[0]));
    const lead = this.#reader.lead(languages);
    const pairs = sentencePairs(example, languages).flatMap(
      (pair) => this.#reader.pair(pair, lead, languages.to, LONGEST_APPROVED) ?? [],
    );
    const scored = await inBatches(
      pairs,
      ({ target }) => target.ids.length,
      BATCH,
      (batch) => this.#score(batch),
    );
    return pairs
      .map((pair, index) => this.#analysis(pair, scored[index], stopWords))
      .filter(
        ({ choices }) =>
          choices.reduce((sum, { surprise }) => sum + surprise, 0) / choices.length <
          absurdSurprise(choices.length),
      );
  }

  /**
   * A model cannot tell what a word translates that it would never have chosen. So for such a word, the attention
   * of its own choice in that place is added.
   */
  async #score(pairs: readonly ReadPair[]): Promise<Scored[]> {
    const sources = pairs.map(({ source }) => source.ids);
    const scored = await this.#model.score(
      sources,
      pairs.map(({ target }) => target.ids),
    );
    const ownChoices = scored.map(({ logProbs, likeliest }, sentence) =>
      pairs[sentence].target.ids.map((id, index) =>
        -logProbs[index] > STRANGE && /^▁\p{L}{3}/u.test(this.#model.tokenizer.piece(likeliest[index]))
          ? likeliest[index]
          : id,
      ),
    );
    if (
      ownChoices.every((ids, sentence) => ids.every((id, index) => id === pairs[sentence].target.ids[index]))
    )
      return scored;
    (await this.#model.score(sources, ownChoices)).forEach(({ attention }, sentence) => {
      scored[sentence].attention.forEach((row, index) => {
        if (ownChoices[sentence][index] !== pairs[sentence].target.ids[index])
          row.set(row.map((weight, token) => weight + 2 * attention[index][token]));
      });
    });
    return scored;
  }

  #analysis(pair: ReadPair, scored: Scored, stopWords: readonly ReadonlySet<string>[]): Analysis {
    const [{ source, target, unwritable }, { logProbs, likeliest, attention }] = [pair, scored];
    const words = wordAttention(source, target, attention);
    const links = linksOf(source.text, target.text, words);
    // A token for a space alone belongs to the word after it.
    const linkOf = target.tokens.map((own, index) => {
      const span = own ?? target.tokens[index + 1];
      return span && links.find((link) => overlaps(link.target, span));
    });
    const choices = [...target.ids, this.#model.checkpoint.config.endId].map((id, index) => {
      const link = linkOf[index];
      return {
        id: unwritable.includes(index) ? -1 : id,
        word: link ? words.sourceWords.indexOf(link.source) : -1,
        offset: link ? index - linkOf.indexOf(link) : 0,
        surprise: -logProbs[index],
        expected: likeliest[index],
      };
    });
    return {
      words: lowerWords(source.text),
      choices,
      corrections: correctionsIn(pair, scored, links, words, stopWords),
    };
  }
}
