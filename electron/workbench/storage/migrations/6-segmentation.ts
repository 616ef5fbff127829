export const SEGMENTATION = `
CREATE TABLE rule_files (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  content BLOB NOT NULL -- an SRX file, as it was imported
) STRICT;

-- A project with no row is split by the built-in rules.
CREATE TABLE project_rules (
  project_id INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  rules_id INTEGER NOT NULL REFERENCES rule_files
) STRICT;
`;
