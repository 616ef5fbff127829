import type { TransformerConfig } from '../model/config.ts';
import {
  bucketing,
  paddingFor,
  sinusoids,
  tokenFeeds,
  type BucketOf,
  type Sentences,
} from '../model/inputs.ts';
import { layerNames } from '../model/programs.ts';
import type { Tensor, Tensors } from '../runtime/ort.ts';
import { next, type Session } from '../runtime/session.ts';
import { dispose, floats, integers } from '../runtime/tensors.ts';
import { extendPaths, viewsOf, type Path } from './cells.ts';

export interface DecoderSessions {
  readonly encoder: Session;
  readonly step: Session;
  readonly resize: Session;
  /** Whether a step's attention is that of the token that it predicts, and so must wait for the next. */
  readonly attendsEarly: boolean;
}

/** A live hypothesis. The rows of one sentence are adjacent, and sentences keep their order. */
export interface Row {
  readonly sentence: number;
  /** The prediction of the previous step that this one continues. */
  readonly parent: number;
  /** One or more. Each is a row of the graph that sees those before it, so known text takes a single step. */
  readonly tokens: readonly number[];
  /** Tokens whose log-probabilities are wanted, however unlikely they are. */
  readonly asked: readonly number[];
}

type Entering = Omit<Row, 'parent' | 'tokens'> & { readonly token: number };

export interface Prediction {
  /** The likeliest next tokens, in no promised order. */
  readonly ids: BigInt64Array;
  readonly logProbs: Float32Array;
  readonly askedLogProbs: Float32Array;
  /** Over the source tokens, padding included, for the token that entered. */
  readonly attention: Float32Array;
}

/** Finished sentences leave the batch once they are this share of it, since each removal copies the rest. */
const PRUNE_AT = 0.25;
/** The cache grows by this many cells at a time. Attention reads them all, used or not. */
const CELLS = 16;

/** Runs a batch of sentences step by step, and owns their cached keys and values until `close`. */
export class Decoder {
  readonly #config: TransformerConfig;
  readonly #sessions: DecoderSessions;
  readonly #sources: Sentences;
  readonly #adapter: Tensors;
  readonly #bucketOf: BucketOf;
  /** The sentences in `memory` and `cache`, in order. */
  #held: number[];
  #memory: Tensors;
  #cache: Tensors;
  #capacity = CELLS;
  /** Of the previous step's tokens. */
  #paths: Path[] = [[]];
  #earlier: Float32Array[] = [];

  /** `memory` is what `encode` gave. */
  constructor(
    config: TransformerConfig,
    sessions: DecoderSessions,
    sources: Sentences,
    adapter: Tensors,
    memory: Tensors,
  ) {
    const { heads, headWidth } = config.decoder;
    const empty = (): Tensor =>
      floats(new Float32Array(sources.length * heads * CELLS * headWidth), [
        sources.length,
        heads,
        CELLS,
        headWidth,
      ]);
    this.#config = config;
    this.#sessions = sessions;
    this.#sources = sources;
    this.#adapter = adapter;
    this.#bucketOf = bucketing(config, 'decoder');
    this.#held = [...sources.keys()];
    this.#memory = memory;
    this.#cache = Object.fromEntries(layerNames(config, 'cache').map((name) => [name, empty()]));
  }

  /** What the decoder attends to. */
  static encode(
    config: TransformerConfig,
    { encoder }: DecoderSessions,
    sources: Sentences,
    adapter: Tensors,
  ): Promise<Tensors> {
    return encoder.run({
      ...tokenFeeds(config, 'encoder', sources),
      ...adapter,
      padding: paddingFor(sources),
    });
  }

  /** One prediction for each token. In the first step every `parent` is 0. */
  async step(hypotheses: readonly Row[]): Promise<Prediction[]> {
    this.#paths = [...Map.groupBy(hypotheses, ({ sentence }) => sentence).values()].flatMap((group) =>
      extendPaths(
        group.map(({ parent }) => this.#paths[parent]),
        group.map(({ tokens }) => tokens.length),
      ),
    );
    const rows = hypotheses.flatMap(({ sentence, tokens, asked }) =>
      tokens.map((token, place) => ({ sentence, token, asked: place === tokens.length - 1 ? asked : [] })),
    );
    const bySentence = Map.groupBy(rows.keys(), (row) => rows[row].sentence);
    await this.#fit([...bySentence.keys()]);

    const feeds = this.#feeds(
      rows,
      this.#held.map((sentence) => bySentence.get(sentence) ?? []),
    );
    const result = await this.#run({ ...feeds, ...this.#adapter, ...this.#memory });

    const rowOf = <T extends Float32Array | BigInt64Array>({ data }: Tensor, row: number): T => {
      const length = data.length / rows.length;
      return (data as T).subarray(row * length, (row + 1) * length) as T;
    };
    const own = rows.map((_, row) => rowOf<Float32Array>(result.attention, row));
    const parents = hypotheses.flatMap(({ parent, tokens }) =>
      tokens.map((_, place) => (place ? -1 : parent)),
    );
    const attention = this.#sessions.attendsEarly
      ? parents.map((parent, row) => (parent < 0 ? own[row - 1] : (this.#earlier[parent] ?? own[row])))
      : own;
    this.#earlier = own;
    return rows.map((_, row) => ({
      ids: rowOf<BigInt64Array>(result.ids, row),
      logProbs: rowOf<Float32Array>(result.logProbs, row),
      askedLogProbs: rowOf<Float32Array>(result.askedLogProbs, row),
      attention: attention[row],
    }));
  }

  close(): void {
    dispose({ ...this.#memory, ...this.#cache });
  }

  /** Runs a step, and brings the cache up to date. */
  async #run(feeds: Tensors): Promise<Tensors> {
    const { step } = this.#sessions;
    if (step.device === 'gpu') {
      const [result, cache] = await step.update(feeds, this.#cache);
      this.#cache = cache;
      return result;
    }
    const result = await step.run({ ...feeds, ...this.#cache });
    const { heads, headWidth } = this.#config.decoder;
    const cells = feeds.cells.data as Int32Array;
    for (const [name, { data }] of Object.entries(this.#cache)) {
      const rows = result[next(name)].data as Float32Array;
      for (let row = 0; 3 * row < cells.length; row++) {
        const cell = (cells[3 * row] * heads + cells[3 * row + 1]) * this.#capacity + cells[3 * row + 2];
        (data as Float32Array).set(rows.subarray(row * headWidth, (row + 1) * headWidth), cell * headWidth);
      }
    }
    return result;
  }

  /** `groups` has the rows of each held sentence. A slot that no row fills repeats row 0, and is never read. */
  #feeds(rows: readonly Entering[], groups: readonly number[][]): Tensors {
    const { width, positions, decoder } = this.#config;
    const slots = Math.max(...groups.map((group) => group.length));
    const rowOfSlot = groups.flatMap((group) => Array.from({ length: slots }, (_, slot) => group[slot] ?? 0));
    const slotOfRow = groups.flatMap((group, sentence) => group.map((_, slot) => [sentence, slot]));
    const cells = new Int32Array(rows.length * decoder.heads * 3);
    this.#paths.forEach((path, row) => {
      const sentence = slotOfRow[row][0];
      for (let head = 0; head < decoder.heads; head++)
        cells.set([sentence, head, path[path.length - 1]], 3 * (row * decoder.heads + head));
    });
    const { mask, buckets } = viewsOf(
      rowOfSlot.map((row) => this.#paths[row]),
      this.#capacity,
      this.#bucketOf,
    );
    const asked = rows.map((row) => row.asked);
    const most = Math.max(1, ...asked.map((ids) => ids.length));
    const held = this.#held.map((sentence) => this.#sources[sentence]);
    return {
      decoderIds: integers(
        rows.map(({ token }) => token),
        [rows.length, 1],
      ),
      decoderPositions:
        positions.kind === 'sinusoidal'
          ? floats(
              sinusoids(
                width,
                this.#paths.map((path) => path.length - 1),
              ),
              [rows.length, 1, width],
            )
          : integers(buckets, [groups.length, slots, this.#capacity]),
      rowOfSlot: integers(
        rowOfSlot.flatMap((row) => [row, 0]),
        [groups.length, slots, 2],
      ),
      asked: integers(
        asked.flatMap((ids) => Array.from({ length: most }, (_, index) => ids[index] ?? 0)),
        [rows.length, 1, most],
      ),
      slotOfRow: integers(slotOfRow.flat(), [rows.length, 1, 2]),
      cells: integers(cells, [rows.length, decoder.heads, 3]),
      cellMask: floats(mask, [groups.length, 1, slots, this.#capacity]),
      padding: paddingFor(held, slots, this.#memory.memoryKeys0.dims[2]),
    };
  }

  /** Makes room for the paths' new cells, and lets go of finished sentences where that pays. */
  async #fit(live: number[]): Promise<void> {
    const needed = Math.max(...this.#paths.map((path) => path[path.length - 1] + 1));
    const extra = Math.max(0, Math.ceil((needed - this.#capacity) / CELLS) * CELLS);
    const prune = live.length <= this.#held.length * (1 - PRUNE_AT);
    if (!prune && extra === 0) return;
    const kept = prune ? live.map((sentence) => this.#held.indexOf(sentence)) : [...this.#held.keys()];
    this.#cache = await this.#resize(this.#cache, kept, extra);
    this.#capacity += extra;
    if (!prune) return;
    this.#memory = await this.#resize(this.#memory, kept, 0);
    this.#held = live;
  }

  async #resize(tensors: Tensors, kept: number[], extra: number): Promise<Tensors> {
    const feeds = { kept: integers(kept), pads: integers([0, 0, 0, 0, 0, 0, extra, 0]) };
    const resized: Tensors = {};
    for (const [name, tensor] of Object.entries(tensors)) {
      resized[name] = (await this.#sessions.resize.run({ ...feeds, tensor })).resized;
      tensor.dispose();
    }
    return resized;
  }
}
