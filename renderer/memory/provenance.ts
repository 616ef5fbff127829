import type { MemoryEntryView } from '../../electron/workbench/api.ts';
import { timeAgo } from '../text/format.ts';

export const ORIGINS = { confirmed: 'Confirmed', imported: 'Imported', aligned: 'Aligned' };

/** Who made it and when, as far as that is known. */
export function byline({ author, approvedAt }: MemoryEntryView): string {
  return [author, approvedAt !== null && timeAgo(approvedAt, Date.now())].filter(Boolean).join(' · ');
}

export function originOf({ origin, document }: MemoryEntryView): string {
  return document
    ? `${ORIGINS[origin]} ${origin === 'confirmed' ? 'in' : 'from'} ${document}`
    : ORIGINS[origin];
}
