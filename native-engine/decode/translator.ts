import type { LanguagePair } from '../text/languages.ts';
import { splitSentences } from '../text/sentences.ts';
import { shift, textOf, type Span } from '../text/span.ts';
import type { GuideExample } from './guide/examples.ts';
import { Precedents } from './guide/precedents.ts';
import type { Model } from './model.ts';
import { halves, join } from './passages.ts';
import { PassageTranslator, type DecodeOptions, type Task } from './passage-translator.ts';
import { Reader } from './reader.ts';
import type { Translation } from './translation.ts';

/** Models are trained on sentences, and start to skip and stop early on many more tokens than this. */
const LONGEST_PASSAGE = 90;

/** A second try that is no more letters longer than this has found nothing that the first left out. */
const WORD = 5;

export interface TranslateOptions extends LanguagePair, DecodeOptions {
  /** For each text, what `chooseExamples` gave. */
  readonly examples?: readonly (readonly GuideExample[])[];
}

/** A text, and the passages in which it is translated. */
interface Divided extends Task {
  readonly parts: readonly Span[];
}

/** Translates plain texts of any length, sentence by sentence, so that nothing is lost or invented. */
export class Translator {
  readonly #model: Model;
  readonly #longest: number;
  readonly #reader: Reader;
  readonly #passages: PassageTranslator;
  readonly #precedents: Precedents;

  constructor(model: Model) {
    this.#model = model;
    this.#longest = Math.min(LONGEST_PASSAGE, model.checkpoint.config.maxLength / 3);
    this.#reader = new Reader(model);
    this.#passages = new PassageTranslator(model, this.#reader);
    this.#precedents = new Precedents(model, this.#reader);
  }

  async translate(texts: readonly string[], options: TranslateOptions): Promise<Translation[]> {
    const divided: Divided[] = [];
    for (const [index, text] of texts.entries()) {
      await options.pause?.();
      divided.push({
        text,
        parts: splitSentences(text, options.from).flatMap((sentence) => this.#shorten(text, sentence)),
        precedents: await this.#precedents.of(options.examples?.[index] ?? [], options),
        strength: this.#model.adapters?.strengthFor(text, options.adapter) ?? 1,
      });
    }
    return this.#inParts(divided, options);
  }

  #shorten(text: string, span: Span): Span[] {
    const passage = textOf(text, span);
    const parts = this.#reader.exceeds(passage, this.#longest) && halves(passage, true);
    return parts ? parts.flatMap((part) => this.#shorten(text, shift(part, span.start))) : [span];
  }

  async #inParts(divided: readonly Divided[], options: TranslateOptions): Promise<Translation[]> {
    const passages = divided.flatMap(({ text, parts, precedents, strength }) =>
      parts.map((span): Task => ({ text: textOf(text, span), precedents, strength })),
    );
    const tasks = [...new Map(passages.map((task) => [task.text, task])).values()];
    const results = await this.#passages.translate(tasks, options);

    // What a model passes over in a whole sentence, it translates when given the clauses one at a time.
    const retries = results.flatMap((result, index) => {
      const parts = result.doubts.includes('omission') && halves(tasks[index].text, false);
      return parts ? [{ ...tasks[index], index, parts }] : [];
    });
    if (retries.length > 0) {
      const again = await this.#inParts(retries, options);
      retries.forEach(({ index }, retry) => {
        const [first, second] = [results[index], again[retry]];
        const doubts = first.doubts.filter((doubt) => doubt !== 'omission' || second.doubts.includes(doubt));
        results[index] = second.text.length > first.text.length + WORD ? second : { ...first, doubts };
      });
    }

    const translationOf = new Map(tasks.map(({ text }, index) => [text, results[index]]));
    return divided.map(({ text, parts }) => {
      const translations = parts.map((span) => translationOf.get(textOf(text, span)) as Translation);
      return join(text, parts, translations, options.to);
    });
  }
}
