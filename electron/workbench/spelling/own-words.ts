import type { Database } from '../storage/database.ts';

const bare = (language: string): string => language.split('-')[0];

export function ownWords(db: Database, language: string): string[] {
  return db
    .prepare<[string], string>('SELECT word FROM own_words WHERE language = ?')
    .pluck()
    .all(bare(language));
}

export function writeOwnWords(
  db: Database,
  language: string,
  add: readonly string[],
  remove: readonly string[],
): void {
  const insert = db.prepare('INSERT OR IGNORE INTO own_words VALUES (?, ?)');
  const drop = db.prepare('DELETE FROM own_words WHERE language = ? AND word = ?');
  db.transaction(() => {
    for (const word of remove) drop.run(bare(language), word);
    for (const word of add) insert.run(bare(language), word.normalize());
  })();
}
