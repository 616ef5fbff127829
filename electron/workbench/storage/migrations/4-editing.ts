export const EDITING = `
-- What one press of Undo takes back.
CREATE TABLE steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- 'done' can be undone and 'undone' redone; 'past' only names its revisions.
  state TEXT NOT NULL,
  -- The segment whose further typing still belongs to this step.
  typing_in INTEGER,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX steps_by_state ON steps (project_id, state, id);
CREATE INDEX steps_by_typing ON steps (typing_in) WHERE typing_in IS NOT NULL;

-- Each state that a segment has had. They belong to its unit, so that they outlast a merge that is undone.
CREATE TABLE revisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  unit_id INTEGER NOT NULL REFERENCES units ON DELETE CASCADE,
  segment_id INTEGER NOT NULL,
  -- Null for the state in which the first step found it.
  step_id INTEGER,
  target TEXT NOT NULL,
  status TEXT NOT NULL,
  origin TEXT,
  locked INTEGER NOT NULL
) STRICT;
CREATE INDEX revisions_by_segment ON revisions (unit_id, segment_id, id);
CREATE INDEX revisions_by_step ON revisions (step_id);

-- For a split or a merge, the segments before and after it, as JSON.
CREATE TABLE recuts (
  step_id INTEGER PRIMARY KEY,
  unit_id INTEGER NOT NULL REFERENCES units ON DELETE CASCADE,
  before TEXT NOT NULL,
  after TEXT NOT NULL
) STRICT;
CREATE INDEX recuts_by_unit ON recuts (unit_id);

CREATE TABLE comments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  segment_id INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
  text TEXT NOT NULL,
  written_at INTEGER NOT NULL
) STRICT;
CREATE INDEX comments_by_segment ON comments (segment_id);

-- A document's segments and words in each state, so that a confirm need not count them.
CREATE TABLE tallies (
  document_id INTEGER NOT NULL,
  status TEXT NOT NULL,
  locked INTEGER NOT NULL,
  segments INTEGER NOT NULL,
  words INTEGER NOT NULL,
  PRIMARY KEY (document_id, status, locked)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies SELECT document_id, status, locked, count(*), sum(words) FROM segments GROUP BY 1, 2, 3;
CREATE TRIGGER segment_inserted AFTER INSERT ON segments BEGIN ${tally('new', 1)} END;
CREATE TRIGGER segment_deleted AFTER DELETE ON segments BEGIN ${tally('old', -1)} END;
CREATE TRIGGER segment_changed AFTER UPDATE OF document_id, status, locked, words ON segments BEGIN
  ${tally('old', -1)} ${tally('new', 1)}
END;
CREATE TRIGGER document_deleted AFTER DELETE ON documents BEGIN
  DELETE FROM tallies WHERE document_id = old.id;
END;

DROP INDEX segments_by_status;
CREATE INDEX segments_to_do ON segments (document_id, position) WHERE status IN ('empty', 'draft') AND NOT locked;
`;

function tally(row: 'old' | 'new', sign: 1 | -1): string {
  return `INSERT INTO tallies VALUES (${row}.document_id, ${row}.status, ${row}.locked, ${sign}, ${sign} * ${row}.words)
    ON CONFLICT DO UPDATE SET segments = segments + excluded.segments, words = words + excluded.words;`;
}
