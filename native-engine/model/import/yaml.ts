import { createRequire } from 'node:module';

/** Loads the parser on first use: only original releases need it, and it would slow every start of the engine. */
export function parseYaml(text: string): unknown {
  const yaml: typeof import('yaml') = createRequire(import.meta.url)('yaml');
  return yaml.parse(text, { logLevel: 'error' });
}
