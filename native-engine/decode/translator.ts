import type { LanguagePair } from '../text/languages.ts';
import { splitSentences } from '../text/sentences.ts';
import { shift, textOf, type Span } from '../text/span.ts';
import type { Model } from './model.ts';
import { halves, join } from './passages.ts';
import { PassageTranslator, type DecodeOptions } from './passage-translator.ts';
import type { Translation } from './translation.ts';

/** Models are trained on sentences, and start to skip and stop early on many more tokens than this. */
const LONGEST_PASSAGE = 90;

/** A second try that is no more letters longer than this has found nothing that the first left out. */
const WORD = 5;

export type TranslateOptions = LanguagePair & DecodeOptions;

/** Translates plain texts of any length, sentence by sentence, so that nothing is lost or invented. */
export class Translator {
  readonly #model: Model;
  readonly #passages: PassageTranslator;

  constructor(model: Model) {
    this.#model = model;
    this.#passages = new PassageTranslator(model);
  }

  translate(texts: readonly string[], options: TranslateOptions): Promise<Translation[]> {
    const parts = texts.map((text) =>
      splitSentences(text, options.from).flatMap((sentence) => this.#shorten(text, sentence)),
    );
    return this.#inParts(texts, parts, options);
  }

  #shorten(text: string, span: Span): Span[] {
    const passage = textOf(text, span);
    const most = Math.min(LONGEST_PASSAGE, this.#model.checkpoint.config.maxLength / 3);
    const parts =
      passage.length > most && this.#passages.tokenCount(passage, most) > most && halves(passage, true);
    return parts ? parts.flatMap((part) => this.#shorten(text, shift(part, span.start))) : [span];
  }

  async #inParts(
    texts: readonly string[],
    parts: readonly Span[][],
    options: TranslateOptions,
  ): Promise<Translation[]> {
    const passages = [
      ...new Set(parts.flatMap((spans, index) => spans.map((span) => textOf(texts[index], span)))),
    ];
    const results: Translation[] = await this.#passages.translate(passages, options);

    // What a model passes over in a whole sentence, it translates when given the clauses one at a time.
    const retries = results.flatMap((result, index) => {
      const clauses = result.doubts.includes('omission') && halves(passages[index], false);
      return clauses ? [{ index, clauses }] : [];
    });
    if (retries.length > 0) {
      const again = await this.#inParts(
        retries.map(({ index }) => passages[index]),
        retries.map(({ clauses }) => clauses),
        options,
      );
      retries.forEach(({ index }, retry) => {
        const [first, second] = [results[index], again[retry]];
        const doubts = first.doubts.filter((doubt) => doubt !== 'omission' || second.doubts.includes(doubt));
        results[index] = second.text.length > first.text.length + WORD ? second : { ...first, doubts };
      });
    }

    const translationOf = new Map(passages.map((passage, index) => [passage, results[index]]));
    return texts.map((text, index) => {
      const translations = parts[index].map((span) => translationOf.get(textOf(text, span)) as Translation);
      return join(text, parts[index], translations, options.to);
    });
  }
}
