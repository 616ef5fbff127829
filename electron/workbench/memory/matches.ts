import type { Database } from '../storage/database.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { matchesFor } from './look-up.ts';
import type { MemoryMatch } from './views.ts';

export function bestMatch(db: Database, segment: StoredSegment): MemoryMatch | undefined {
  return matchesFor(db, segment.memoryId, segment.source)[0];
}
