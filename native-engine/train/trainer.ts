import type { Tensors } from '../runtime/ort.ts';
import { readBack, Session, type RunSettings } from '../runtime/session.ts';
import { dispose, floats } from '../runtime/tensors.ts';
import { lossFeeds, type Example } from './loss.ts';
import { stateNames, type OptimiserSettings } from './optimiser.ts';
import type { Trainable } from './trainable.ts';

/** Where training stands. */
export interface TrainingState {
  readonly values: Float32Array;
  /** Empty for an optimiser that starts afresh. */
  readonly moments: readonly Float32Array[];
  readonly steps: number;
}

export interface StepSettings {
  readonly rate: number;
  /** A batch with a greater loss is not learnt from. */
  readonly worstLoss?: number;
}

/** Runs forward pass, backward pass and optimiser as one graph, with the state kept on the device. */
export class Trainer {
  readonly #trainable: Trainable;
  readonly #optimiser: OptimiserSettings;
  readonly #settings: RunSettings;
  readonly #session: Session;
  /** On the CPU, `tensors` are views of these. */
  #arrays: readonly Float32Array[] = [];
  #tensors: Tensors = {};
  #steps = 0;

  private constructor(
    trainable: Trainable,
    optimiser: OptimiserSettings,
    settings: RunSettings,
    session: Session,
  ) {
    this.#trainable = trainable;
    this.#optimiser = optimiser;
    this.#settings = settings;
    this.#session = session;
  }

  static async create(
    trainable: Trainable,
    optimiser: OptimiserSettings,
    settings: RunSettings,
  ): Promise<Trainer> {
    const { loss, parameters } = trainable;
    const session = await Session.create(
      { outputs: { loss }, state: parameters.step(loss, optimiser) },
      settings,
    );
    return new Trainer(trainable, optimiser, settings, session);
  }

  /** Takes over the state's arrays, and may change them. */
  restore({ values, moments, steps }: TrainingState): void {
    dispose(this.#tensors);
    const names = stateNames(this.#optimiser);
    this.#arrays = names.map((_, index) => [values, ...moments][index] ?? new Float32Array(values.length));
    this.#tensors = Object.fromEntries(
      [...this.#views()].map(([name, view]) => [name, floats(view, [view.length])]),
    );
    this.#steps = moments.length > 0 ? steps : 0;
  }

  /** Returns the batch's loss before the step. */
  async step(
    batch: readonly Example[],
    { rate, worstLoss = Number.MAX_SAFE_INTEGER }: StepSettings,
  ): Promise<number> {
    const { beta1, beta2 } = this.#optimiser;
    const steps = ++this.#steps;
    const scalars = {
      rate: (rate * Math.sqrt(1 - beta2 ** steps)) / (1 - beta1 ** steps),
      worstLoss,
    };
    const feeds = lossFeeds(this.#trainable.config, batch);
    for (const [name, value] of Object.entries(scalars)) feeds[name] = floats(Float32Array.of(value), []);
    const [{ loss }, tensors] = await this.#session.update(feeds, this.#tensors);
    this.#tensors = tensors;
    return (loss.data as Float32Array)[0];
  }

  /** The arrays stay the trainer's, and hold until its next step. */
  async state(): Promise<TrainingState> {
    if (this.#settings.device === 'gpu') {
      const views = new Map(this.#views());
      await readBack(this.#tensors, this.#settings, (name, data) => views.get(name)?.set(data));
    }
    const [values, ...moments] = this.#arrays;
    return { values, moments, steps: this.#steps };
  }

  async release(): Promise<void> {
    dispose(this.#tensors);
    await this.#session.release();
  }

  *#views(): Generator<[string, Float32Array]> {
    for (const [index, name] of stateNames(this.#optimiser).entries()) {
      for (const [group, { start, length }] of this.#trainable.parameters.groups.entries()) {
        yield [`${name}${group}`, this.#arrays[index].subarray(start, start + length)];
      }
    }
  }
}
