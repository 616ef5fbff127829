const KEPT = `id, memory_id, first_id, corrects, origin, withheld_by, source_text, target_text, author, approved_at,
  suggested, suggested_by`;

const neighbour = (offset: string): string => `coalesce((
  SELECT text FROM segments n JOIN texts x ON x.id = n.text_id
  WHERE n.document_id = s.document_id AND n.position = s.position ${offset}), '')`;

export const MEMORIES = `
DROP TRIGGER entry_deleted;
DROP TABLE memory_index;
ALTER TABLE memory_entries RENAME TO old_entries;

-- Ids give the order of approval: a correction replaces the row. Columns not explained here are as in step 1.
CREATE TABLE memory_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  memory_id INTEGER NOT NULL REFERENCES memories,
  first_id INTEGER,
  corrects INTEGER NOT NULL,
  -- 1 if it only gives another context to the wording that was last confirmed. No model is trained on it.
  repeats INTEGER NOT NULL DEFAULT 0,
  origin TEXT NOT NULL,
  -- 1 if it was imported by aligning two documents.
  aligned INTEGER NOT NULL DEFAULT 0,
  withheld_by INTEGER,
  -- These two are null where they would only repeat the text.
  source TEXT,
  target TEXT,
  source_text TEXT NOT NULL,
  target_text TEXT NOT NULL,
  author TEXT,
  approved_at INTEGER,
  -- The name of the document or file that it came from.
  document TEXT,
  segment_id INTEGER,
  -- The sources that stood around it: empty at a document's edge, and null if unknown.
  previous TEXT,
  next TEXT,
  -- JSON: what else its file said of it.
  details TEXT,
  -- JSON: the entries that it replaced, for when its confirm is undone.
  replaced TEXT,
  suggested TEXT,
  suggested_by INTEGER
) STRICT;

INSERT INTO memory_entries (${KEPT}, source, target)
  SELECT ${KEPT}, nullif(source, json_array(source_text)), nullif(target, json_array(target_text)) FROM old_entries;
DELETE FROM sqlite_sequence WHERE name = 'memory_entries';
INSERT INTO sqlite_sequence SELECT 'memory_entries', coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'old_entries';
DROP TABLE old_entries;

UPDATE memory_entries AS e SET (segment_id, document, previous, next) = (
  SELECT s.id, d.name, ${neighbour('- 1')}, ${neighbour('+ 1')}
  FROM projects p CROSS JOIN texts t CROSS JOIN segments s CROSS JOIN documents d
  WHERE p.memory_id = e.memory_id AND t.project_id = p.id AND t.text = e.source_text AND s.text_id = t.id
    AND s.confirmed_at NOT NULL AND d.id = s.document_id
  ORDER BY s.target = coalesce(e.target, json_array(e.target_text)) DESC, s.confirmed_at DESC
) WHERE origin = 'confirmed';

CREATE INDEX entries_by_memory ON memory_entries (memory_id, id);
CREATE INDEX entries_to_learn ON memory_entries (memory_id, withheld_by, repeats, origin, id);
CREATE INDEX entries_suggested ON memory_entries (memory_id) WHERE suggested NOT NULL;

-- Hashes of each entry's texts. Unlike an index, an import can fill it in sorted runs, which write far fewer pages.
CREATE TABLE memory_keys (
  memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
  source_key INTEGER NOT NULL,
  target_key INTEGER NOT NULL,
  context_key INTEGER NOT NULL,
  entry_id INTEGER NOT NULL,
  PRIMARY KEY (memory_id, source_key, target_key, context_key, entry_id)
) STRICT, WITHOUT ROWID;
INSERT INTO memory_keys
  SELECT memory_id, text_key(source_text), text_key(target_text), text_key(concat(previous, next)), id
  FROM memory_entries ORDER BY 1, 2;

-- The words of a run of a memory's entries, on one side. A row never changes. The rest is a Shelf of memory/shelf.ts.
CREATE TABLE memory_shelves (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
  side TEXT NOT NULL,
  first_id INTEGER NOT NULL,
  last_id INTEGER NOT NULL,
  size INTEGER NOT NULL,
  words TEXT NOT NULL,
  offsets BLOB NOT NULL,
  slots BLOB NOT NULL,
  starts BLOB NOT NULL,
  postings BLOB NOT NULL,
  ids BLOB NOT NULL,
  lengths BLOB NOT NULL
) STRICT;
CREATE INDEX shelves_by_memory ON memory_shelves (memory_id, side, last_id);

-- The further memories of a project, in order of priority. A row for its main memory gives that one's penalty.
CREATE TABLE project_memories (
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
  position INTEGER NOT NULL,
  writable INTEGER NOT NULL,
  penalty INTEGER NOT NULL,
  PRIMARY KEY (project_id, memory_id)
) STRICT, WITHOUT ROWID;
`;
