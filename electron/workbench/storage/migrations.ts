/**
 * Step n takes a database from version n to n + 1. A step that has been released never changes: add another.
 * Segments are JSON arrays of runs, and times are milliseconds since 1970. Ids are never reused.
 */
export const MIGRATIONS: readonly string[] = [
  `
CREATE TABLE projects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  model TEXT,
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
  model TEXT NOT NULL,
  translation TEXT NOT NULL,
  PRIMARY KEY (text_id, model)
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
`,
];
