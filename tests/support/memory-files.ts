import { readMemory } from '../../electron/workbench/memory-files/read.ts';
import { formatTagged } from '../../electron/formats/notation.ts';

/** Each unit as `source | target` in the tag notation, and each problem as `line: cause`. */
export async function memoryLines(path: string, from = 'en', to = 'de') {
  return (await Array.fromAsync(readMemory(path, { from, to }))).map((item) =>
    'problem' in item
      ? `${item.line}: ${item.problem}`
      : `${formatTagged(item.source)} | ${formatTagged(item.target)}`,
  );
}
