import type { CommentView } from '../views.ts';
import { cached, type Database } from './database.ts';

/** The oldest first. */
export function commentsOn(db: Database, segmentId: number): CommentView[] {
  return cached(
    db,
    'SELECT id, text, written_at AS writtenAt FROM comments WHERE segment_id = ? ORDER BY id',
  ).all(segmentId) as CommentView[];
}

export function insertComment(db: Database, segmentId: number, text: string): void {
  cached(db, 'INSERT INTO comments (segment_id, text, written_at) VALUES (?, ?, ?)').run(
    segmentId,
    text,
    Date.now(),
  );
}

export function rewriteComment(db: Database, segmentId: number, id: number, text: string): void {
  db.prepare('UPDATE comments SET text = ? WHERE id = ? AND segment_id = ?').run(text, id, segmentId);
}

export function removeComment(db: Database, segmentId: number, id: number): void {
  db.prepare('DELETE FROM comments WHERE id = ? AND segment_id = ?').run(id, segmentId);
}
