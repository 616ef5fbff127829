export const GLOSSARIES = `
-- 0 while its file is first being imported, or while it is being deleted.
ALTER TABLE glossaries ADD COLUMN complete INTEGER NOT NULL DEFAULT 1;
-- 0 if it was loaded for a project. It then goes with the last project that uses it, unless it was edited.
ALTER TABLE glossaries ADD COLUMN kept INTEGER NOT NULL DEFAULT 0;
-- JSON: how its file's columns are read, if the translator corrected that.
ALTER TABLE glossaries ADD COLUMN mappings TEXT;

ALTER TABLE glossary_entries ADD COLUMN kind TEXT;
-- A JSON array of strings.
ALTER TABLE glossary_entries ADD COLUMN forbidden TEXT;
ALTER TABLE glossary_entries ADD COLUMN case_sensitive INTEGER;

-- Sources that the translator added, changed or deleted. Reloading the file leaves them as they are.
CREATE TABLE edited_sources (
  glossary_id INTEGER NOT NULL REFERENCES glossaries ON DELETE CASCADE,
  digest BLOB NOT NULL,
  PRIMARY KEY (glossary_id, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE dismissed_proposals (
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  source TEXT NOT NULL,
  PRIMARY KEY (project_id, source)
) STRICT, WITHOUT ROWID;
`;
