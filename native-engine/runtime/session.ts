import { Graph } from '../graph/graph.ts';
import { multiply } from '../graph/ops.ts';
import { toOnnx, type Outputs } from '../graph/onnx.ts';
import { ort, type OrtOptions, type OrtSession, type Tensor, type Tensors } from './ort.ts';
import { dispose } from './tensors.ts';

export interface RunSettings {
  readonly device: 'cpu' | 'gpu';
  readonly threads: number;
  /** Where the files of stored constants lie. */
  readonly folder?: string;
  /** Has ONNX Runtime write a profile, which says where each node ran, to a file with this prefix. */
  readonly profile?: string;
}

export interface Program {
  /** Results that the caller reads. */
  readonly outputs: Outputs;
  /** Results that are only fed to later runs. They stay on the device, where reading them would abort the process. */
  readonly state?: Outputs;
}

/** The name of the output that succeeds the input `name`. */
export function next(name: string): string {
  return `${name}Next`;
}

/** A graph, ready to run on one device. */
export class Session {
  readonly #session: OrtSession;
  readonly #settings: RunSettings;

  private constructor(session: OrtSession, settings: RunSettings) {
    this.#session = session;
    this.#settings = settings;
  }

  static async create({ outputs, state = {} }: Program, settings: RunSettings): Promise<Session> {
    const options: OrtOptions = {
      intraOpNumThreads: settings.threads,
      interOpNumThreads: 1,
      // Shapes change with every run, so a plan made for one would only be thrown away.
      enableMemPattern: false,
      logSeverityLevel: 4,
      ...(settings.device === 'gpu' && onGpu(Object.keys(state))),
      ...(settings.profile && { enableProfiling: true, profileFilePrefix: settings.profile }),
      extra: {
        session: {
          // Idle pools would otherwise spin and starve the other sessions.
          force_spinning_stop: '1',
          model_external_initializers_file_folder_path: settings.folder ?? '',
        },
      },
    };
    const session = await ort.InferenceSession.create(toOnnx({ ...outputs, ...state }), options).catch(
      (cause: unknown) => {
        if (!/WebGPU (adapter|device)|backend not found/i.test(String(cause))) throw cause;
        throw new Error(
          'No graphics card that Tulka can use was found. Update its driver, or choose the CPU.',
          { cause },
        );
      },
    );
    return new Session(session, settings);
  }

  get device(): RunSettings['device'] {
    return this.#settings.device;
  }

  /** Feeds that the graph does not need are ignored. The caller disposes of the `state` that it gets. */
  run(feeds: Tensors): Promise<Tensors> {
    return this.#session.run(feeds);
  }

  /**
   * Runs a graph that takes `state` and gives its successors under `next` of the same names. Returns the outputs
   * and the new state, and consumes the old. The CPU writes in place, so each successor must be made by one
   * operator that may overwrite its input, and after all else has read that.
   */
  async update(feeds: Tensors, state: Tensors): Promise<[outputs: Tensors, state: Tensors]> {
    const names = Object.keys(state);
    const inPlace = this.#settings.device === 'cpu';
    const fetches: Record<string, Tensor | null> = Object.fromEntries(
      this.#session.outputNames.map((name) => [name, null]),
    );
    if (inPlace) for (const name of names) fetches[next(name)] = state[name];
    const result = await this.#session.run({ ...feeds, ...state }, fetches);
    if (inPlace) return [result, state];
    dispose(state);
    return [result, Object.fromEntries(names.map((name) => [name, result[next(name)]]))];
  }

  async release(): Promise<void> {
    if (this.#settings.profile) this.#session.endProfiling();
    await this.#session.release();
  }
}

function onGpu(state: readonly string[]): OrtOptions {
  return {
    executionProviders: [{ name: 'webgpu' }],
    preferredOutputLocation: Object.fromEntries(state.map((name) => [name, 'gpu-buffer'] as const)),
  };
}

/** Copies vectors of floats off the device, one at a time. */
export async function readBack(
  vectors: Tensors,
  settings: RunSettings,
  take: (name: string, data: Float32Array) => void,
): Promise<void> {
  const vector = new Graph().input('vector', 'float32', ['length']);
  const session = await Session.create(
    { outputs: { copy: multiply(vector, vector.graph.literal('float32', [1])) } },
    { ...settings, profile: undefined },
  );
  try {
    for (const [name, tensor] of Object.entries(vectors))
      take(name, (await session.run({ vector: tensor })).copy.data as Float32Array);
  } finally {
    await session.release();
  }
}
