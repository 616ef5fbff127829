import { availableParallelism } from 'node:os';
import { Graph } from '../graph/graph.ts';
import type { Checkpoint } from '../model/checkpoint.ts';
import { openCheckpoint } from '../model/import/open.ts';
import type { Sentences } from '../model/inputs.ts';
import { prepare, remember, type Precision, type Prepared } from '../model/prepare.ts';
import { encoderProgram, resizeProgram, scoringProgram, stepProgram } from '../model/programs.ts';
import { Transformer } from '../model/transformer.ts';
import { preparedWeights } from '../model/weights.ts';
import { Session, type Program, type RunSettings } from '../runtime/session.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { findAlignmentLayer } from './alignment-layer.ts';
import { Decoder, type DecoderSessions } from './decoder.ts';
import { score, type Scored } from './scorer.ts';
import { search, type Hypothesis, type SearchOptions } from './search.ts';

export type Device = 'auto' | 'cpu' | 'gpu';

/** Which model to run, and how. */
export interface ModelChoice {
  readonly folder: string;
  /** Where weights that were prepared for running are kept. Safe to delete. */
  readonly cacheFolder: string;
  /** `auto` is the CPU: a GPU decodes one segment no faster, and may be a software adapter. */
  readonly device?: Device;
  readonly threads?: number;
  /** By default int8 on the CPU; the GPU always uses fp32. */
  readonly precision?: Precision;
  /** An adapter's file. It need not exist yet, and is read again whenever it has changed. */
  readonly adapter?: string;
  /** See `RunSettings`. */
  readonly profile?: string;
}

/** Beyond this, the small products of a decoder step gain little and the editor loses its cores. */
const MOST_THREADS = 4;

/** A model that is ready to run. It works on ids; sources come with their lead and end mark. */
export class Model {
  readonly checkpoint: Checkpoint;
  readonly tokenizer: Tokenizer;
  readonly device: RunSettings['device'];
  readonly precision: Precision;
  /** The decoder layer whose attention gives word alignment. */
  alignmentLayer = 0;
  readonly #prepared: Prepared;
  readonly #settings: RunSettings;
  readonly #sessions: Session[] = [];
  #decoding: DecoderSessions | undefined;
  #scoring: Promise<Session> | undefined;

  private constructor(checkpoint: Checkpoint, tokenizer: Tokenizer, choice: ModelChoice) {
    this.checkpoint = checkpoint;
    this.tokenizer = tokenizer;
    this.device = choice.device === 'gpu' ? 'gpu' : 'cpu';
    this.precision = this.device === 'gpu' ? 'fp32' : (choice.precision ?? 'int8');
    this.#prepared = prepare(checkpoint, this.precision, choice.cacheFolder);
    const threads = choice.threads ?? Math.min(availableParallelism(), MOST_THREADS);
    this.#settings = { device: this.device, threads, folder: choice.cacheFolder, profile: choice.profile };
  }

  static async load(choice: ModelChoice): Promise<Model> {
    const checkpoint = openCheckpoint(choice.folder);
    const model = new Model(checkpoint, await checkpoint.loadTokenizer(), choice);
    await model.#start().catch(async (error: unknown) => {
      await model.release();
      throw error;
    });
    return model;
  }

  async search(sources: Sentences, options: SearchOptions): Promise<Hypothesis[][]> {
    const { config } = this.checkpoint;
    const decoder = await Decoder.start(config, this.#decoding as DecoderSessions, sources);
    try {
      return await search(decoder, sources.length, config, options);
    } finally {
      decoder.close();
    }
  }

  async score(sources: Sentences, targets: Sentences): Promise<Scored[]> {
    this.#scoring ??= this.#open(scoringProgram);
    return score(await this.#scoring, this.checkpoint.config, sources, targets);
  }

  async release(): Promise<void> {
    for (const session of this.#sessions.splice(0)) await session.release();
  }

  async #start(): Promise<void> {
    this.alignmentLayer = await remember(this.#prepared, 'alignment-layer', async () => {
      const layer = await findAlignmentLayer(this);
      await this.release();
      this.#scoring = undefined;
      return layer;
    });
    const rescore = this.precision === 'int8';
    this.#decoding = {
      encoder: await this.#open(encoderProgram),
      resize: await this.#open(resizeProgram),
      step: await this.#open((graph, transformer) =>
        stepProgram(graph, transformer, this.alignmentLayer, rescore),
      ),
    };
  }

  async #open(program: (graph: Graph, transformer: Transformer) => Program): Promise<Session> {
    const graph = new Graph();
    const transformer = new Transformer(this.checkpoint.config, preparedWeights(graph, this.#prepared));
    const session = await Session.create(program(graph, transformer), this.#settings);
    this.#sessions.push(session);
    return session;
  }
}
