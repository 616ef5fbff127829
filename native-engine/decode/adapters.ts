import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MERGED_ADAPTER, readAdapter } from '../model/adapter-file.ts';
import { adapterLayout, blankAdapter, type Adapter } from '../model/adapter.ts';
import type { ModelChoice } from '../model/choice.ts';
import type { TransformerConfig } from '../model/config.ts';
import { isForeign } from '../model/domain.ts';
import { viewsOf, type Shape } from '../model/layout.ts';
import { stampOf } from '../model/state-file.ts';
import type { Tensors } from '../runtime/ort.ts';
import { floats } from '../runtime/tensors.ts';

/** On text unlike its memory, this much of an adapter keeps some of the translator's style and does little harm. */
const FOREIGN_STRENGTH = 0.4;

interface Read extends Adapter {
  readonly stamp: string;
  readonly domain: ReadonlySet<number>;
  /** By strength. */
  readonly feeds: Map<number, Tensors>;
}

/** The adapter that a model runs with. Its file is read again once it has changed, and a missing one changes nothing. */
export class Adapters {
  readonly #config: TransformerConfig;
  readonly #path: string;
  /** How much of the adapter the model's weights have already. */
  readonly #merged: 0 | 1;
  #last: Read | undefined;

  private constructor(config: TransformerConfig, path: string, merged: 0 | 1) {
    this.#config = config;
    this.#path = path;
    this.#merged = merged;
  }

  static of(config: TransformerConfig, { folder, adapter }: ModelChoice): Adapters | undefined {
    if (adapter !== undefined) return new Adapters(config, adapter, 0);
    const merged = join(folder, MERGED_ADAPTER);
    return existsSync(merged) ? new Adapters(config, merged, 1) : undefined;
  }

  /** How much of the adapter is to apply to `text`, from 0 to 1. */
  strengthFor(text: string, path = this.#path): number {
    return isForeign(text, this.#read(path).domain) ? FOREIGN_STRENGTH : 1;
  }

  feeds(strength = 1, path = this.#path): Tensors {
    const { rank, values, feeds } = this.#read(path);
    if (!feeds.has(strength)) {
      const [layout, factor] = [adapterLayout(this.#config, rank), strength - this.#merged];
      const tensors = [...viewsOf(layout, values)].map(([name, view]) => {
        const scaled = factor !== 1 && name.endsWith('.up') ? view.map((value) => value * factor) : view;
        return [name, floats(scaled, layout.get(name) as Shape)];
      });
      feeds.set(strength, Object.fromEntries(tensors) as Tensors);
    }
    return feeds.get(strength) as Tensors;
  }

  #read(path: string): Read {
    const stamp = stampOf(path);
    if (this.#last?.stamp !== stamp) {
      const stored = readAdapter(path, this.#config);
      const { rank, values } = stored ?? blankAdapter(this.#config, 1);
      this.#last = { stamp, rank, values, domain: new Set(stored?.domain), feeds: new Map() };
    }
    return this.#last;
  }
}
