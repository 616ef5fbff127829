import type { TransformerConfig } from '../model/config.ts';
import { paddingFor, tokenFeeds, type Sentences } from '../model/inputs.ts';
import { layerNames, next } from '../model/programs.ts';
import type { Tensors } from '../runtime/ort.ts';
import type { Session } from '../runtime/session.ts';
import { dispose, floats, integers } from '../runtime/tensors.ts';

export interface DecoderSessions {
  readonly encoder: Session;
  readonly step: Session;
  readonly prune: Session;
}

/** A live hypothesis. The rows of one sentence are adjacent, and sentences keep their order. */
export interface Row {
  readonly sentence: number;
  /** The row of the previous step that this one continues. */
  readonly parent: number;
  readonly token: number;
}

export interface Prediction {
  /** The likeliest next tokens, in no promised order. */
  readonly ids: BigInt64Array;
  readonly logProbs: Float32Array;
  /** Over the source tokens, padding included, for the token that entered. */
  readonly attention: Float32Array;
}

/** Finished sentences leave the memory once they are this share of it, since each removal copies the rest. */
const PRUNE_AT = 0.25;

/** Runs a batch of sentences step by step, and owns their cached keys and values until `close`. */
export class Decoder {
  readonly #config: TransformerConfig;
  readonly #sessions: DecoderSessions;
  /** The sentences in `memory`, in order. */
  #held: number[];
  #memory: Tensors;
  #padding: Tensors[string];
  #past: Tensors;
  #position = 0;

  private constructor(
    config: TransformerConfig,
    sessions: DecoderSessions,
    sources: Sentences,
    memory: Tensors,
  ) {
    const { heads, headWidth } = config.decoder;
    this.#config = config;
    this.#sessions = sessions;
    this.#held = sources.map((_, sentence) => sentence);
    this.#memory = memory;
    this.#padding = paddingFor(sources);
    const empty = layerNames(config, 'past').map((name) => [
      name,
      floats(new Float32Array(), [1, heads, 0, headWidth]),
    ]);
    this.#past = Object.fromEntries(empty) as Tensors;
  }

  static async start(
    config: TransformerConfig,
    sessions: DecoderSessions,
    sources: Sentences,
  ): Promise<Decoder> {
    const memory = await sessions.encoder.run({
      ...tokenFeeds(config, 'encoder', sources),
      padding: paddingFor(sources),
    });
    return new Decoder(config, sessions, sources, memory);
  }

  /** One prediction for each row. In the first step every `parent` is 0. */
  async step(rows: readonly Row[]): Promise<Prediction[]> {
    const bySentence = Map.groupBy(rows.keys(), (row) => rows[row].sentence);
    if (bySentence.size <= this.#held.length * (1 - PRUNE_AT)) await this.#keep([...bySentence.keys()]);

    const tokens = rows.map(({ token }) => [token]);
    const result = await this.#sessions.step.run({
      ...tokenFeeds(this.#config, 'decoder', tokens, this.#position++),
      ...slotFeeds(this.#held.map((sentence) => bySentence.get(sentence) ?? [])),
      ...this.#memory,
      ...this.#past,
      padding: this.#padding,
      parents: integers(rows.map(({ parent }) => parent)),
    });
    this.#past = succeed(this.#past, result);

    const [candidates, source] = [result.ids.dims[2], result.attention.dims[1]];
    return rows.map((_, row) => ({
      ids: (result.ids.data as BigInt64Array).subarray(row * candidates, (row + 1) * candidates),
      logProbs: (result.logProbs.data as Float32Array).subarray(row * candidates, (row + 1) * candidates),
      attention: (result.attention.data as Float32Array).subarray(row * source, (row + 1) * source),
    }));
  }

  close(): void {
    dispose({ ...this.#memory, ...this.#past });
  }

  async #keep(sentences: number[]): Promise<void> {
    const kept = sentences.map((sentence) => this.#held.indexOf(sentence));
    this.#memory = succeed(
      this.#memory,
      await this.#sessions.prune.run({ ...this.#memory, kept: integers(kept) }),
    );
    const length = this.#padding.dims[3];
    const padding = new Float32Array(kept.length * length);
    const before = this.#padding.data as Float32Array;
    kept.forEach((from, to) => padding.set(before.subarray(from * length, (from + 1) * length), to * length));
    this.#padding = floats(padding, [kept.length, 1, 1, length]);
    this.#held = sentences;
  }
}

/** Frees `state`, and returns its successors among `result` under the same names. */
function succeed(state: Tensors, result: Tensors): Tensors {
  dispose(state);
  return Object.fromEntries(Object.keys(state).map((name) => [name, result[next(name)]]));
}

/** From each held sentence's rows. A slot that no row fills repeats row 0, and its result is never read. */
function slotFeeds(groups: readonly number[][]): Tensors {
  const slots = Math.max(...groups.map((rows) => rows.length));
  const rowOfSlot = new Int32Array(groups.length * slots);
  groups.forEach((rows, sentence) => rowOfSlot.set(rows, sentence * slots));
  const slotOfRow = groups.flatMap((rows, sentence) => rows.map((_, slot) => sentence * slots + slot));
  return { rowOfSlot: integers(rowOfSlot, [groups.length, slots]), slotOfRow: integers(slotOfRow) };
}
