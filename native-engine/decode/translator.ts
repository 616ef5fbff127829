import type { Entry } from '../entities/entry.ts';
import { GlossaryIndex } from '../entities/glossary-index.ts';
import type { LanguagePair } from '../text/languages.ts';
import { splitSentences } from '../text/sentences.ts';
import { shift, textOf, type Span } from '../text/span.ts';
import { alternativesFor, type Choosing } from './assist/alternatives.ts';
import { completionOf, type Completion, type Typing } from './assist/completion.ts';
import type { Task } from './attempt.ts';
import type { GuideExample } from './guide/examples.ts';
import { Precedents } from './guide/precedents.ts';
import type { Model } from './model.ts';
import { halves, join } from './passages.ts';
import { planFor } from './plan.ts';
import { Reader } from './reader.ts';
import { Runner, type DecodeOptions, type Job } from './runner.ts';
import type { Translation } from './translation.ts';

/** Models are trained on sentences, and start to skip and stop early on many more tokens than this. */
const LONGEST_PASSAGE = 90;

/** Two hypotheses cost hardly more time than one, and can tell the readings of half a word apart. */
const TYPING_BEAM = 2;

/** A second try that is no more letters longer than this has found nothing that the first left out. */
const WORD = 5;

export interface TranslateOptions extends LanguagePair, DecodeOptions {
  /** For each text, what `chooseExamples` gave. */
  readonly examples?: readonly (readonly GuideExample[])[];
  /** For each text, the glossary entries that it has. */
  readonly entries?: readonly (readonly Entry[])[];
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
  readonly #runner: Runner;
  readonly #precedents: Precedents;

  constructor(model: Model) {
    this.#model = model;
    this.#longest = Math.min(LONGEST_PASSAGE, model.checkpoint.config.maxLength / 3);
    this.#reader = new Reader(model);
    this.#runner = new Runner(model, this.#reader);
    this.#precedents = new Precedents(model, this.#reader);
  }

  async translate(texts: readonly string[], options: TranslateOptions): Promise<Translation[]> {
    const divided: Divided[] = [];
    for (const [index, text] of texts.entries()) {
      await options.pause?.();
      const entries = options.entries?.[index] ?? [];
      divided.push({
        text,
        glossary: entries.length > 0 ? new GlossaryIndex(entries, options) : undefined,
        parts: splitSentences(text, options.from).flatMap((sentence) => this.#shorten(text, sentence)),
        precedents: await this.#precedents.of(options.examples?.[index] ?? [], options),
        strength: this.#strength(text, options),
      });
    }
    return this.#inParts(divided, options);
  }

  complete(typing: Typing, options: LanguagePair & DecodeOptions): Promise<Completion> {
    return this.#assist(typing.source, (tools) => completionOf(typing, tools), options);
  }

  alternatives(choosing: Choosing, options: LanguagePair & DecodeOptions): Promise<string[]> {
    return this.#assist(choosing.source, (tools) => alternativesFor(choosing, tools), options);
  }

  async #assist<T>(source: string, plan: Job<T>['plan'], options: LanguagePair & DecodeOptions): Promise<T> {
    const job = { plan, strength: this.#strength(source, options) };
    return (await this.#runner.run([job], { ...options, beam: TYPING_BEAM }))[0];
  }

  #strength(text: string, { adapter }: DecodeOptions): number {
    return this.#model.adapters?.strengthFor(text, adapter) ?? 1;
  }

  #shorten(text: string, span: Span): Span[] {
    const passage = textOf(text, span);
    const parts = this.#reader.exceeds(passage, this.#longest) && halves(passage, true);
    return parts ? parts.flatMap((part) => this.#shorten(text, shift(part, span.start))) : [span];
  }

  async #inParts(divided: readonly Divided[], options: TranslateOptions): Promise<Translation[]> {
    const passages = divided.flatMap(({ text, parts, ...task }) =>
      parts.map((span): Task => ({ ...task, text: textOf(text, span) })),
    );
    const tasks = [...new Map(passages.map((task) => [task.text, task])).values()];
    const results = await this.#runner.run(
      tasks.map((task): Job<Translation> => ({
        strength: task.strength,
        plan: (tools) => planFor(task, tools),
      })),
      options,
    );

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
