import { createBirpc, type BirpcReturn } from 'birpc';
import type { Link, Translation } from '../decode/translation.ts';
import type { LanguagePair } from '../text/languages.ts';
import { forkNode, scriptBeside, type Child, type Launcher } from './child.ts';
import type {
  Choosing,
  Completion,
  Typing,
  EngineService,
  LoadedModel,
  ModelChoice,
  SentencePair,
  TranslateOptions,
} from './protocol.ts';

import type { Lesson, RetrainingPlan, RetrainingProgress, TrainerService } from './trainer-protocol.ts';

const ATTEMPTS = 3;

type Services = EngineService & TrainerService;

class EngineDied extends Error {}

interface Connection {
  readonly child: Child;
  readonly remote: BirpcReturn<Services>;
}

/**
 * The engine, in a process of its own, since ONNX Runtime blocks its thread and can abort.
 * The process starts on first use. If it dies, unanswered requests go to a new one.
 */
export class Engine implements Services {
  readonly #launch: Launcher;
  readonly #script: string;
  #connection: Connection | undefined;

  /**
   * An `interactive` process lets the window go first. A `background` one runs at low priority, for training and for
   * translating that nobody waits for.
   */
  constructor(launch: Launcher = forkNode, priority: 'normal' | 'interactive' | 'background' = 'normal') {
    this.#script = scriptBeside(import.meta.url, priority === 'normal' ? 'process' : `${priority}/process`);
    this.#launch = launch;
  }

  load(model: ModelChoice): Promise<LoadedModel> {
    return this.#call((remote) => remote.load(model));
  }

  translate(model: ModelChoice, texts: readonly string[], options: TranslateOptions): Promise<Translation[]> {
    return this.#call((remote) => remote.translate(model, texts, options));
  }

  complete(model: ModelChoice, typing: Typing, languages: LanguagePair): Promise<Completion | undefined> {
    return this.#call((remote) => remote.complete(model, typing, languages));
  }

  alternatives(model: ModelChoice, choosing: Choosing, languages: LanguagePair): Promise<string[]> {
    return this.#call((remote) => remote.alternatives(model, choosing, languages));
  }

  makeWay(): Promise<void> {
    return this.#call((remote) => remote.makeWay());
  }

  align(model: ModelChoice, pairs: readonly SentencePair[], languages: LanguagePair): Promise<Link[][]> {
    return this.#call((remote) => remote.align(model, pairs, languages));
  }

  learn(model: ModelChoice & { readonly adapter: string }, lesson: Lesson): Promise<void> {
    return this.#call((remote) => remote.learn(model, lesson));
  }

  markOf(adapter: string): Promise<number> {
    return this.#call((remote) => remote.markOf(adapter));
  }

  planRetraining(model: ModelChoice, folder: string, plan: RetrainingPlan): Promise<void> {
    return this.#call((remote) => remote.planRetraining(model, folder, plan));
  }

  advanceRetraining(model: ModelChoice, folder: string): Promise<RetrainingProgress> {
    return this.#call((remote) => remote.advanceRetraining(model, folder));
  }

  exportModel(model: ModelChoice, folder: string): Promise<void> {
    return this.#call((remote) => remote.exportModel(model, folder));
  }

  /** Ends the process and rejects unanswered requests. A later request starts a new process. */
  stop(): void {
    this.#connection?.remote.$close(new Error('The translation engine was stopped.'));
    this.#connection?.child.kill();
    this.#connection = undefined;
  }

  async #call<T>(request: (remote: Connection['remote']) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        this.#connection ??= this.#connect();
        return await request(this.#connection.remote);
      } catch (error) {
        if (!(error instanceof EngineDied) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  #connect(): Connection {
    const child = this.#launch(this.#script);
    const remote = createBirpc<Services>({}, { post: child.post, on: child.onMessage, timeout: -1 });
    child.onExit(() => {
      if (this.#connection?.child !== child) return;
      this.#connection = undefined;
      remote.$close(
        new EngineDied('The translation engine keeps stopping. The computer may be short of memory.'),
      );
    });
    return { child, remote };
  }
}
