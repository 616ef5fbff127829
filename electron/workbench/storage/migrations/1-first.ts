export const FIRST = `
CREATE TABLE projects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  model TEXT,
  memory_id INTEGER NOT NULL REFERENCES memories,
  suggestions INTEGER NOT NULL DEFAULT 1,
  learning INTEGER NOT NULL DEFAULT 1,
  cursor_segment_id INTEGER REFERENCES segments ON DELETE SET NULL,
  -- 0 while it is being imported or deleted. Such rows are never shown, and are swept away at start.
  complete INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  opened_at INTEGER NOT NULL
) STRICT;

CREATE TABLE documents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- Where it was imported from. The file is never read again.
  path TEXT,
  format TEXT NOT NULL,
  bilingual INTEGER NOT NULL,
  complete INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX documents_by_project ON documents (project_id);

-- A document's original bytes, in parts so that no one write is long.
CREATE TABLE originals (
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  position INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (document_id, position)
) STRICT;

CREATE TABLE units (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  -- The filter's id for it.
  key TEXT NOT NULL,
  source TEXT NOT NULL
) STRICT;
CREATE INDEX units_by_document ON units (document_id);

-- A project's different sources, as the engine is given them. Repeated segments share a row.
CREATE TABLE texts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  text TEXT NOT NULL,
  UNIQUE (project_id, text)
) STRICT;

CREATE TABLE segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  position INTEGER NOT NULL,
  unit_id INTEGER NOT NULL REFERENCES units ON DELETE CASCADE,
  text_id INTEGER NOT NULL REFERENCES texts,
  source TEXT NOT NULL,
  -- JSON: what puts it back into its unit. Null when it is the whole unit.
  glue TEXT,
  words INTEGER NOT NULL,
  target TEXT NOT NULL,
  -- No CHECK on these two: SQLite would have to rebuild the table to allow another value.
  status TEXT NOT NULL,
  origin TEXT,
  locked INTEGER NOT NULL,
  note TEXT,
  edited_at INTEGER,
  confirmed_at INTEGER,
  UNIQUE (document_id, position)
) STRICT;
CREATE INDEX segments_by_unit ON segments (unit_id);
CREATE INDEX segments_by_text ON segments (text_id);
CREATE INDEX segments_by_status ON segments (document_id, status, locked, words);

-- The engine's output with its alignment, before glossaries and tags are applied. Safe to empty.
CREATE TABLE translations (
  text_id INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
  -- The base model's key, and the memory's id if one guided it.
  model TEXT NOT NULL,
  translation TEXT NOT NULL,
  memory_id INTEGER REFERENCES memories ON DELETE CASCADE,
  -- The memory's, when the engine was asked. 0 is the base model alone.
  revision INTEGER NOT NULL,
  PRIMARY KEY (text_id, model)
) STRICT;

-- How much a segment's suggestion had been edited when it was first confirmed.
CREATE TABLE efforts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  segment_id INTEGER NOT NULL UNIQUE REFERENCES segments ON DELETE CASCADE,
  edits INTEGER NOT NULL,
  words INTEGER NOT NULL,
  confirmed_at INTEGER NOT NULL
) STRICT;

CREATE TABLE memories (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  -- The project that it was made for, until another uses it or a file is imported into it.
  owner_id INTEGER,
  -- Goes up whenever a suggestion could come out differently.
  revision INTEGER NOT NULL DEFAULT 0,
  -- The revision of the last deletion. No translation from before it is kept.
  cleared INTEGER NOT NULL DEFAULT 0,
  -- 1 once Retrain has bettered a model, so that a rebuild takes in imported entries too.
  retrained INTEGER NOT NULL DEFAULT 0,
  complete INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

-- Ids give the order of approval: a correction replaces the row.
CREATE TABLE memory_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  memory_id INTEGER NOT NULL REFERENCES memories,
  -- The id of the first entry that it replaced.
  first_id INTEGER,
  -- 1 if the entry that it replaced had another wording.
  corrects INTEGER NOT NULL,
  origin TEXT NOT NULL,
  -- The project that confirmed it with a switch off. No model sees it.
  withheld_by INTEGER,
  source TEXT NOT NULL,
  target TEXT NOT NULL,
  -- As the engine is given them.
  source_text TEXT NOT NULL,
  target_text TEXT NOT NULL,
  author TEXT,
  approved_at INTEGER,
  -- What a version made of the source before it learnt the entry.
  suggested TEXT,
  suggested_by INTEGER,
  UNIQUE (memory_id, source_text)
) STRICT;
CREATE INDEX entries_by_memory ON memory_entries (memory_id, id);
CREATE INDEX entries_by_origin ON memory_entries (memory_id, withheld_by, origin, id);

-- For each entry, under its id, the hashes of its source's words and pairs of words.
CREATE VIRTUAL TABLE memory_index USING fts5(terms, tokenize = ascii);
CREATE TRIGGER entry_deleted AFTER DELETE ON memory_entries BEGIN
  DELETE FROM memory_index WHERE rowid = old.id;
END;

-- What a base model has learnt from a memory. Its files are in learning/<id>.
CREATE TABLE versions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  memory_id INTEGER NOT NULL REFERENCES memories,
  model_key TEXT NOT NULL,
  model_name TEXT NOT NULL,
  -- 'active' or 'kept'; until its retraining is done, 'running', 'paused' or 'failed'.
  state TEXT NOT NULL,
  cause TEXT,
  -- What was retrained: 'adapter', 'all' or null.
  weights TEXT,
  -- 1 if Tulka started its retraining.
  rebuild INTEGER NOT NULL DEFAULT 0,
  -- 1 if it stands in until a rebuild that has yet to start.
  stand_in INTEGER NOT NULL DEFAULT 0,
  -- These three are entry ids. It learns the confirms after the first one by one, was retrained on the imports
  -- up to the second, and has seen nothing after the third, which is null while it is active.
  learns_after INTEGER NOT NULL DEFAULT 0,
  imports_until INTEGER NOT NULL DEFAULT 0,
  active_until INTEGER,
  -- These three are JSON: the ids of the entries that its retraining held out, how far that is, and its outcome.
  held_out TEXT NOT NULL DEFAULT '[]',
  progress TEXT,
  report TEXT,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE glossaries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  path TEXT,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  loaded_at INTEGER NOT NULL
) STRICT;

CREATE TABLE glossary_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  glossary_id INTEGER NOT NULL REFERENCES glossaries ON DELETE CASCADE,
  source TEXT NOT NULL,
  -- These three are JSON arrays of strings.
  equivalents TEXT NOT NULL,
  source_forms TEXT,
  target_forms TEXT,
  note TEXT
) STRICT;
CREATE INDEX entries_by_glossary ON glossary_entries (glossary_id);

CREATE TABLE project_glossaries (
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  glossary_id INTEGER NOT NULL REFERENCES glossaries ON DELETE CASCADE,
  position INTEGER NOT NULL,
  PRIMARY KEY (project_id, glossary_id)
) STRICT;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  -- JSON.
  value TEXT NOT NULL
) STRICT;
`;
