import { createBirpc, type BirpcReturn } from 'birpc';
import type { Link, Translation } from '../decode/translation.ts';
import type { LanguagePair } from '../text/languages.ts';
import { forkNode, scriptBeside, type Child, type Launcher } from './child.ts';
import type { EngineService, LoadedModel, ModelChoice, SentencePair, TranslateOptions } from './protocol.ts';

const ATTEMPTS = 3;

class EngineDied extends Error {}

interface Connection {
  readonly child: Child;
  readonly remote: BirpcReturn<EngineService>;
}

/**
 * The engine, in a process of its own, since ONNX Runtime blocks its thread and can abort.
 * The process starts on first use. If it dies, unanswered requests go to a new one.
 */
export class Engine implements EngineService {
  readonly #launch: Launcher;
  #connection: Connection | undefined;

  constructor(launch: Launcher = forkNode) {
    this.#launch = launch;
  }

  load(model: ModelChoice): Promise<LoadedModel> {
    return this.#call((remote) => remote.load(model));
  }

  translate(model: ModelChoice, texts: readonly string[], options: TranslateOptions): Promise<Translation[]> {
    return this.#call((remote) => remote.translate(model, texts, options));
  }

  align(model: ModelChoice, pairs: readonly SentencePair[], languages: LanguagePair): Promise<Link[][]> {
    return this.#call((remote) => remote.align(model, pairs, languages));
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
    const child = this.#launch(scriptBeside(import.meta.url, 'process'));
    const remote = createBirpc<EngineService>({}, { post: child.post, on: child.onMessage, timeout: -1 });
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
