import type { LoadedGlossary } from '../../electron/workbench/api.ts';
import { counted } from '../text/format.ts';

export const entryCount = (count: number): string => counted(count, 'entry', 'entries');

export function loadedNews({ name, entries, overruled }: LoadedGlossary): string {
  const kept = overruled > 0 ? ` Your own changes to ${entryCount(overruled)} were kept.` : '';
  return `Loaded ${entryCount(entries)} from ${name}.${kept}`;
}
