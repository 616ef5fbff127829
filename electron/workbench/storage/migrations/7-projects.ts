export const PROJECTS = `
-- The text that its target translates, if a new version of its document has changed the source.
ALTER TABLE segments ADD COLUMN earlier_source TEXT;

-- Work that a new version of a document had no place for.
CREATE TABLE dropped_segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  -- JSON: its source, target and comments.
  content TEXT NOT NULL
) STRICT;
CREATE INDEX dropped_by_document ON dropped_segments (document_id);

-- Ids give the order in which they were set.
CREATE TABLE band_weights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id INTEGER NOT NULL UNIQUE REFERENCES projects ON DELETE CASCADE,
  -- JSON: by match band, the percentage of the full rate.
  weights TEXT NOT NULL
) STRICT;
`;
