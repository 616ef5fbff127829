import { Graph } from '../graph/graph.ts';
import { adapted, adapterLayout } from '../model/adapter.ts';
import type { Checkpoint } from '../model/checkpoint.ts';
import { openModel, type ModelChoice, type OpenedModel } from '../model/choice.ts';
import type { Sentences } from '../model/inputs.ts';
import { prepare, remember, type Precision, type Prepared } from '../model/prepare.ts';
import { encoderProgram, resizeProgram, scoringProgram, stepProgram } from '../model/programs.ts';
import { Transformer } from '../model/transformer.ts';
import { preparedWeights } from '../model/weights.ts';
import type { Tensors } from '../runtime/ort.ts';
import { Session, type Program, type RunSettings } from '../runtime/session.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { Adapters } from './adapters.ts';
import { findAlignmentSite, type AlignmentSite } from './alignment-probe.ts';
import { Decoder, type DecoderSessions } from './decoder.ts';
import { score, type Scored } from './scorer.ts';
import { search, type Hypothesis, type SearchOptions } from './search.ts';

export type { Device, ModelChoice } from '../model/choice.ts';

interface Encoded {
  readonly key: string;
  readonly adapter: Tensors | undefined;
  readonly memory: Tensors;
}

/** A model that is ready to run. It works on ids; sources come with their lead and end mark. */
export class Model {
  readonly checkpoint: Checkpoint;
  readonly tokenizer: Tokenizer;
  readonly device: RunSettings['device'];
  readonly precision: Precision;
  readonly adapters: Adapters | undefined;
  readonly #prepared: Prepared;
  readonly #settings: RunSettings;
  readonly #sessions: Session[] = [];
  #site: AlignmentSite = { layers: [], delay: 0 };
  #decoding: DecoderSessions | undefined;
  #encoded: Encoded | undefined;
  #scoring: Promise<Session> | undefined;

  private constructor({ checkpoint, tokenizer, precision, settings }: OpenedModel, choice: ModelChoice) {
    this.checkpoint = checkpoint;
    this.tokenizer = tokenizer;
    this.device = settings.device;
    this.precision = precision;
    this.#prepared = prepare(checkpoint, precision, settings.folder);
    this.#settings = settings;
    this.adapters = Adapters.of(checkpoint.config, choice);
  }

  static async load(choice: ModelChoice): Promise<Model> {
    const model = new Model(await openModel(choice), choice);
    await model.#start().catch(async (error: unknown) => {
      await model.release();
      throw error;
    });
    return model;
  }

  /**
   * An adapter is an input of the graphs, so a model that was loaded with one can search with any other.
   * A source that `recurs` is encoded only once.
   */
  async search(
    sources: Sentences,
    options: SearchOptions & { readonly recurs?: boolean },
    adapter = this.adapters?.feeds(),
  ): Promise<Hypothesis[][]> {
    const { config } = this.checkpoint;
    const [sessions, feeds] = [this.#decoding as DecoderSessions, adapter ?? {}];
    // A GPU's tensors have to be freed, and a larger batch frees its own as sentences end.
    const keeps = options.recurs === true && this.device === 'cpu' && sources.length === 1;
    const key = sources.join();
    const kept = keeps && this.#encoded?.key === key && this.#encoded.adapter === adapter;
    const memory = kept
      ? (this.#encoded as Encoded).memory
      : await Decoder.encode(config, sessions, sources, feeds);
    if (keeps) this.#encoded = { key, adapter, memory };
    const decoder = new Decoder(config, sessions, sources, feeds, memory);
    try {
      return await search(decoder, sources.length, config, options);
    } finally {
      if (!keeps) decoder.close();
    }
  }

  /** Always by the base model, with no adapter. */
  async score(sources: Sentences, targets: Sentences, site = this.#site): Promise<Scored[]> {
    this.#scoring ??= this.#open(scoringProgram, false);
    return score(await this.#scoring, this.checkpoint.config, sources, targets, site);
  }

  async release(): Promise<void> {
    for (const session of this.#sessions.splice(0)) await session.release();
  }

  async #start(): Promise<void> {
    const [delay, ...layers] = await remember(this.#prepared, 'alignment-site', async () => {
      const site = await findAlignmentSite(this);
      await this.release();
      this.#scoring = undefined;
      return [site.delay, ...site.layers];
    });
    this.#site = { layers, delay };
    this.#decoding = {
      attendsEarly: delay === 0,
      encoder: await this.#open(encoderProgram),
      resize: await this.#open(resizeProgram),
      step: await this.#open((graph, transformer) => stepProgram(graph, transformer, layers, this.device)),
    };
  }

  async #open(
    program: (graph: Graph, transformer: Transformer) => Program,
    adaptable = this.adapters !== undefined,
  ): Promise<Session> {
    const { config } = this.checkpoint;
    const graph = new Graph();
    const matrices = adaptable ? [...adapterLayout(config, 'rank')] : [];
    const inputs = new Map(matrices.map(([name, shape]) => [name, graph.input(name, 'float32', shape)]));
    const transformer = new Transformer(config, adapted(preparedWeights(graph, this.#prepared), inputs));
    const session = await Session.create(program(graph, transformer), this.#settings);
    this.#sessions.push(session);
    return session;
  }
}
