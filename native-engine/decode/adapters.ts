import { readAdapter } from '../model/adapter-file.ts';
import { adapterLayout, blankAdapter } from '../model/adapter.ts';
import type { TransformerConfig } from '../model/config.ts';
import { viewsOf, type Shape } from '../model/layout.ts';
import { stampOf } from '../model/state-file.ts';
import type { Tensors } from '../runtime/ort.ts';
import { floats } from '../runtime/tensors.ts';

/** Gives an adapter's file as feeds, and reads it again only once it has changed. A missing one changes nothing. */
export function adapterFeeder(config: TransformerConfig): (path: string, strength: number) => Tensors {
  let last: { stamp: string; feeds: Tensors } | undefined;
  return (path, strength) => {
    const stamp = `${stampOf(path)} ${strength}`;
    if (last?.stamp !== stamp) {
      const { rank, values } = readAdapter(path, config) ?? blankAdapter(config, 1);
      // Each change is a product of two matrices.
      const factor = Math.sqrt(strength);
      if (factor !== 1) for (let index = 0; index < values.length; index++) values[index] *= factor;
      const layout = adapterLayout(config, rank);
      const feeds = [...viewsOf(layout, values)].map(([name, view]) => [
        name,
        floats(view, layout.get(name) as Shape),
      ]);
      last = { stamp, feeds: Object.fromEntries(feeds) as Tensors };
    }
    return last.feeds;
  };
}
