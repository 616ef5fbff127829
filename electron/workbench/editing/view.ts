import { plainText } from '../../formats/segment.ts';
import { wordDiff } from '../memory/words.ts';
import { commentsOn } from '../storage/comments.ts';
import type { Database } from '../storage/database.ts';
import { deliveredTarget } from '../storage/revisions.ts';
import { isRepeated, type StoredSegment } from '../storage/segments.ts';
import { engineText } from '../suggestions/suggestion.ts';
import type { SegmentView } from './views.ts';

export function segmentView(db: Database, segment: StoredSegment): SegmentView {
  const { id, documentId, index, source, target, status, origin, locked, lockedInFile, note } = segment;
  const [delivered, text] = [deliveredTarget(db, segment) ?? target, target].map(plainText);
  const earlier = status === 'draft' && segment.confirmedAt === null ? segment.earlierSource : null;
  return {
    ...{ id, documentId, index, source, target, status, origin, locked, lockedInFile, note },
    comments: commentsOn(db, id),
    repeated: isRepeated(db, segment),
    changes: delivered === text || status === 'empty' ? null : wordDiff(delivered, text),
    sourceChanges: earlier === null ? null : wordDiff(earlier, engineText(source)),
  };
}
