import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkpoint } from '../checkpoint.ts';
import { HUB_WEIGHTS } from '../import/file-names.ts';
import { weightLayout } from '../layout.ts';
import { fillFolder } from './folder.ts';
import { hubText, type Family } from './hub-text.ts';
import { writeSafetensors, type NamedTensor } from './safetensors.ts';

/**
 * Writes a model in the Hugging Face layout, into a folder that is new or empty. All of it appears, or none.
 * `read` gives each weight of `weightLayout` when it is needed, so only one is in memory at a time.
 */
export function writeHubModel(
  checkpoint: Checkpoint,
  read: (name: string) => Float32Array,
  folder: string,
): void {
  fillFolder(folder, (draft) => {
    const { family, files } = hubText(dirname(checkpoint.files[0]), checkpoint.config);
    for (const [name, content] of files) writeFileSync(join(draft, name), content, { flush: true });
    writeSafetensors(join(draft, HUB_WEIGHTS[0]), tensorsOf(checkpoint, family, read));
  });
}

function tensorsOf(
  { config }: Checkpoint,
  family: Family,
  read: (name: string) => Float32Array,
): NamedTensor[] {
  return [...weightLayout(config)].flatMap(([ours, shape]) =>
    family
      .sourceOf(ours)
      // Where the output layer is not tied, Transformers ties nothing, and needs the table under each of its names.
      .names.slice(0, config.tied === 'inputs' ? undefined : 1)
      .map((name) => ({
        name,
        shape: ours === 'output.bias' ? [1, ...shape] : shape,
        read: () => read(ours),
      })),
  );
}
