import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const FILE = 'tulka-model.json';
const VERSION = 1;

const Manifest = z.object({
  name: z.string(),
  /** Empty when the model does not say. */
  pairs: z.array(z.object({ from: z.string(), to: z.string() })),
  bytes: z.number(),
  /** Of the model's files, so that adding the same model twice keeps one. */
  digest: z.string(),
  /** Where it was downloaded from. */
  hub: z.object({ id: z.string(), revision: z.string() }).optional(),
});
export type Manifest = z.infer<typeof Manifest>;

export function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(join(folder, FILE), JSON.stringify({ version: VERSION, ...manifest }), { flush: true });
}

/** Undefined for a folder that is not a model of the library, or is one of a later release. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    const stored = JSON.parse(readFileSync(join(folder, FILE), 'utf8'));
    return stored.version === VERSION ? Manifest.parse(stored) : undefined;
  } catch {
    return undefined;
  }
}
