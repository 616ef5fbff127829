export const CHECKS = `
CREATE TABLE check_settings (
  project_id INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  -- JSON: the checks that are turned off.
  off TEXT NOT NULL,
  longest INTEGER
) STRICT;

CREATE TABLE dismissals (
  segment_id INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
  -- A digest of the finding and of the segment's text.
  key TEXT NOT NULL,
  PRIMARY KEY (segment_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE own_words (
  -- Without region or script.
  language TEXT NOT NULL,
  word TEXT NOT NULL,
  PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;

-- For stepping from one translation of a source to the next, and back, however often each is repeated.
CREATE INDEX targets_by_text ON segments (text_id, target) WHERE target <> '[]';
CREATE INDEX texts_by_target ON segments (target, text_id) WHERE target <> '[]';
`;
