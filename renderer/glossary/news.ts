import type { LoadedGlossary } from '../../electron/workbench/api.ts';
import { entryCount } from '../text/format.ts';

export function loadedNews({ name, entries, overruled }: LoadedGlossary): string {
  const kept = overruled > 0 ? ` Your own changes to ${entryCount(overruled)} were kept.` : '';
  return `Loaded ${entryCount(entries)} from ${name}.${kept}`;
}
