-- A data folder's database as version 1 of the schema left it. Every release must open it: never edit this file.
PRAGMA application_id = 1416391521;
PRAGMA user_version = 1;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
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
INSERT INTO "documents" VALUES(2,2,'house.docx','/documents/house.docx','Word document',0,1,1798900825090);
INSERT INTO "documents" VALUES(3,2,'menu.xlf','/documents/menu.xlf','XLIFF 1.2',1,1,1798900825127);
INSERT INTO "documents" VALUES(4,2,'letter.txt','/documents/letter.txt','Plain text',0,1,1798900825408);
CREATE TABLE efforts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  segment_id INTEGER NOT NULL UNIQUE REFERENCES segments ON DELETE CASCADE,
  edits INTEGER NOT NULL,
  words INTEGER NOT NULL,
  confirmed_at INTEGER NOT NULL
) STRICT;
INSERT INTO "efforts" VALUES(1,22,2,4,1798900828651);
INSERT INTO "efforts" VALUES(2,27,2,2,1798900828694);
CREATE TABLE glossaries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  path TEXT,
  source_language TEXT NOT NULL,
  target_language TEXT NOT NULL,
  loaded_at INTEGER NOT NULL
) STRICT;
INSERT INTO "glossaries" VALUES(2,'places.csv','/documents/places.csv','en','de',1798900827758);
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
INSERT INTO "glossary_entries" VALUES(9,2,'Hamelin','["Hameln"]',NULL,NULL,'A town');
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
INSERT INTO "memories" VALUES(2,'house','en','de',2,2,0,0,1,1798900823782);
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
INSERT INTO "memory_entries" VALUES(1,2,NULL,0,'confirmed',NULL,'["The ",{"kind":"open","id":1},"house",{"kind":"close","id":1}," is red."]','["Das ",{"kind":"open","id":1},"Haus",{"kind":"close","id":1}," ist rot."]','The house is red.','Das Haus ist rot.',NULL,1798900828650,'Das Haus is red.',1);
INSERT INTO "memory_entries" VALUES(2,2,NULL,0,'confirmed',NULL,'["Good morning."]','["Guten Morgen."]','Good morning.','Guten Morgen.',NULL,1798900828693,'Good morning.',1);
CREATE VIRTUAL TABLE memory_index USING fts5(terms, tokenize = ascii);
INSERT INTO "memory_index" (rowid, terms) VALUES(1,'z850s1 1bwek3 h89132 1fa35nc 14i85tt 10zc72a 1q1cwee oy7w0r cb1cfw');
INSERT INTO "memory_index" (rowid, terms) VALUES(2,'wb4n7z gfru1w 14i85tt kth9uh 1v6neg9');
CREATE TABLE originals (
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  position INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (document_id, position)
) STRICT;
INSERT INTO "originals" VALUES(2,0,X'504B03041400000008000A75225E4A9EBABAF3000000F9010000130000005B436F6E74656E745F54797065735D2E786D6CAD91BD4EC43010847B9EC2728B12070A84D0F9AEE0A7048AE30156F626B1F09FBCBEE3F2F66C2E28050D42BAD2DE99F9C6DECDEE14BC38622197A296376D27054693AC8B83961FFB97E65E0AAA102DF81451CB0949EEB6579BFD9491049B236939D69A1F94223362006A53C6C8933E9500958F655019CC270CA86EBBEE4E99142BC6DAD4394372D813F670F0553C9FF87E6952D093148F8B72866909397B67A0F25C1DA3FD85697E102D3BCF1A1A5DA66B1648C588377E637116C53B94FA0A81F3D4572A56D9640E8119EDACFC1730F5BD33B8FAE7B45C924122FEBCE0DB7512C0C5BF8B509D3CD2E56B2CB92B5F9D37B7FD06504B03041400000008000A75225E3FADFEFAB00000002C0100000B0000005F72656C732F2E72656C7385CF3B0EC2300C00D09D5344DE690A0342A8691784D41595034489DB46341F25E1D3DBE381012A2446FF9EEDAA79DA89DD3126E39D804D510243A7BC366E1070E94EEB3DB094A5D372F20E05CC98A0A957D519279969268D262446884B02C69CC381F3A446B432153EA0A34AEFA39599C238F020D5550EC8B765B9E3F1D38005CA5A2D20B67A03AC9B036DFE8FFBBE370A8F5EDD2CBAFC63C7A283641907CC021E3E6AAEDFE98258E0740EFF7AB27E01504B03041400000008000A75225E960B97CEAD0000001D0100001C000000776F72642F5F72656C732F646F63756D656E742E786D6C2E72656C73858FCB0AC2301444F77E45B87B9BEA42449A762342B7523F20A4B769302F72A3D8BF37E0464570390C730ED3740F67D91D1399E0056CAA1A187A1546E3B580CB705AEF8151967E94367814B02041D7AE9A335A99CB866613891588270173CEF1C039A9199DA42A44F4A5994272329798348F525DA546BEADEB1D4FEF0CF882B27E1490FA71036C586231FF878769320A8F41DD1CFAFCC3C1292FB61C60834C1AB38057AE0A0778F1F38F57ED13504B03041400000008000A75225EC7D82492D70000007101000011000000776F72642F646F63756D656E742E786D6C7590C14EC3300C40EF7C45943B4DE18050D5763704370EE303B2C4AC911A3B8AB395FD3D6EA31D266D97E738B69E65F7BBBF38AB33640E84837E695AAD001DF980C741FFEC3F9EDFB5E262D1DB9910067D01D6BBF1A95F3A4FEE14018B120372B70C7A2A2575C6B09B205A6E28014AED9772B445D27C340B659F32396096017136AF6DFB66A20DA847511EC85FD69856E4159BBDE3649DCC4E1918F219F4B89F40F546CAE3CAADB3E27B0B0753FF6BF6C031D189E19EE441BF0AAC32F8467D957A115601D5A78D30076C6E44425941581792C7F558E33F504B03041400000008000A75225E0730E7B669010000540300000F000000776F72642F7374796C65732E786D6CAD51CB4EC33010BCF31591EF340F1554454D2B5E01248438C007B8C93689706CCBEB362D5FCFDA494A41EA01C1C9DED7ECCCEC7CB96B45B005838D92198B27110B4016AA6C6495B1B7D7FC7CC602B45C965C280919DB03B2E5E26CDEA568F70230A079896997B1DA5A9D86211635B41C274A83A4DA5A99965B0A4D1576CA94DAA8021009BE156112459761CB1BC9160458AAE216D67C232CFA05E6C50CB1AB52E49F5C498B4197722C9A2663375C342BD330CAD457128F32A16BC70F2A6CB9C85892F419C16535E6409EDF5FBB7438E0F7EFB8D591D0DF4850E451352F488163B1B660C8B76934C0F88EFEFD82A1F858DC681ECDDBBD26533537BC325CD74E862F3D96197B00EECE10334F44F2D60D78DE755F09625A3A9074A0EF00FA1976B6577EE0B8023A026D49669E6497AA8D158D84A7AD18018FD90FD6BBC6956F2F945066EC8CF3E9DD45FED3DC837C37E8F57A15BF549A9C56EA8EF72F4A9D657F519ACC4E281D7FB8F804504B010214001400000008000A75225E4A9EBABAF3000000F90100001300000000000000000000000000000000005B436F6E74656E745F54797065735D2E786D6C504B010214001400000008000A75225E3FADFEFAB00000002C0100000B00000000000000000000000000240100005F72656C732F2E72656C73504B010214001400000008000A75225E960B97CEAD0000001D0100001C00000000000000000000000000FD010000776F72642F5F72656C732F646F63756D656E742E786D6C2E72656C73504B010214001400000008000A75225EC7D82492D7000000710100001100000000000000000000000000E4020000776F72642F646F63756D656E742E786D6C504B010214001400000008000A75225E0730E7B669010000540300000F00000000000000000000000000EA030000776F72642F7374796C65732E786D6C504B0506000000000500050040010000800500000000');
INSERT INTO "originals" VALUES(3,0,X'3C786C6966662076657273696F6E3D22312E322220786D6C6E733D2275726E3A6F617369733A6E616D65733A74633A786C6966663A646F63756D656E743A312E32223E3C66696C65206F726967696E616C3D226D656E75222064617461747970653D22706C61696E746578742220736F757263652D6C616E67756167653D22656E22207461726765742D6C616E67756167653D226465223E3C626F64793E3C7472616E732D756E69742069643D2231223E3C736F757263653E536176653C2F736F757263653E3C7461726765742073746174653D2266696E616C223E53706569636865726E3C2F7461726765743E3C6E6F74653E4120627574746F6E3C2F6E6F74653E3C2F7472616E732D756E69743E3C7472616E732D756E69742069643D223222207472616E736C6174653D226E6F223E3C736F757263653E54756C6B613C2F736F757263653E3C7461726765743E54756C6B613C2F7461726765743E3C2F7472616E732D756E69743E3C7472616E732D756E69742069643D2233223E3C736F757263653E4F70656E3C2F736F757263653E3C2F7472616E732D756E69743E3C2F626F64793E3C2F66696C653E3C2F786C6966663E');
INSERT INTO "originals" VALUES(4,0,X'476F6F64206D6F726E696E672E205369676E20686572652E0D0A');
CREATE TABLE project_glossaries (
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  glossary_id INTEGER NOT NULL REFERENCES glossaries ON DELETE CASCADE,
  position INTEGER NOT NULL,
  PRIMARY KEY (project_id, glossary_id)
) STRICT;
INSERT INTO "project_glossaries" VALUES(2,2,0);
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
INSERT INTO "projects" VALUES(2,'house','en','de',NULL,2,1,1,23,1,1798900823782,1798900825464);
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
INSERT INTO "segments" VALUES(22,2,0,12,22,'["The ",{"kind":"open","id":1},"house",{"kind":"close","id":1}," is red."]','{"before":[],"after":[],"tags":[1]}',4,'["Das ",{"kind":"open","id":1},"Haus",{"kind":"close","id":1}," ist rot."]','confirmed','typed',0,NULL,1798900828650,1798900828650);
INSERT INTO "segments" VALUES(23,2,1,12,23,'["It stands in Hamelin."]','{"before":[" "],"after":[],"tags":[]}',4,'[]','empty',NULL,0,NULL,NULL,NULL);
INSERT INTO "segments" VALUES(24,3,0,13,24,'["Save"]',NULL,1,'["Speichern"]','confirmed','imported',0,'A button',NULL,NULL);
INSERT INTO "segments" VALUES(25,3,1,14,25,'["Tulka"]',NULL,1,'["Tulka"]','draft','imported',1,NULL,NULL,NULL);
INSERT INTO "segments" VALUES(26,3,2,15,26,'["Open"]',NULL,1,'["Öffnen"]','draft','typed',0,NULL,1798900828674,NULL);
INSERT INTO "segments" VALUES(27,4,0,16,27,'["Good morning."]','{"before":[],"after":[],"tags":[]}',2,'["Guten Morgen."]','confirmed','typed',0,NULL,1798900828678,1798900828678);
INSERT INTO "segments" VALUES(28,4,1,16,28,'["Sign here."]','{"before":[" "],"after":[],"tags":[]}',2,'[]','empty',NULL,0,NULL,NULL,NULL);
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  -- JSON.
  value TEXT NOT NULL
) STRICT;
INSERT INTO "settings" VALUES('welcomed','true');
INSERT INTO "settings" VALUES('lastProject','2');
INSERT INTO "settings" VALUES('theme','"dark"');
CREATE TABLE texts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
  text TEXT NOT NULL,
  UNIQUE (project_id, text)
) STRICT;
INSERT INTO "texts" VALUES(22,2,'The house is red.');
INSERT INTO "texts" VALUES(23,2,'It stands in Hamelin.');
INSERT INTO "texts" VALUES(24,2,'Save');
INSERT INTO "texts" VALUES(25,2,'Tulka');
INSERT INTO "texts" VALUES(26,2,'Open');
INSERT INTO "texts" VALUES(27,2,'Good morning.');
INSERT INTO "texts" VALUES(28,2,'Sign here.');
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
INSERT INTO "translations" VALUES(22,'c796ac2dcf93f068/2','{"text":"Das Haus is red.","links":[{"source":{"start":0,"end":3},"target":{"start":0,"end":3}},{"source":{"start":4,"end":9},"target":{"start":4,"end":8}},{"source":{"start":10,"end":12},"target":{"start":9,"end":11}},{"source":{"start":13,"end":16},"target":{"start":12,"end":15}},{"source":{"start":16,"end":17},"target":{"start":15,"end":16}}],"doubts":[]}',2,0);
INSERT INTO "translations" VALUES(23,'c796ac2dcf93f068/2','{"text":"It stands in Hamelin.","links":[{"source":{"start":0,"end":2},"target":{"start":0,"end":2}},{"source":{"start":3,"end":9},"target":{"start":3,"end":9}},{"source":{"start":10,"end":12},"target":{"start":10,"end":12}},{"source":{"start":13,"end":20},"target":{"start":13,"end":20}},{"source":{"start":20,"end":21},"target":{"start":20,"end":21}}],"doubts":[]}',2,0);
INSERT INTO "translations" VALUES(26,'c796ac2dcf93f068/2','{"text":"Open","links":[{"source":{"start":0,"end":4},"target":{"start":0,"end":4}}],"doubts":[]}',2,0);
INSERT INTO "translations" VALUES(27,'c796ac2dcf93f068/2','{"text":"Good morning.","links":[{"source":{"start":0,"end":4},"target":{"start":0,"end":4}},{"source":{"start":5,"end":12},"target":{"start":5,"end":12}},{"source":{"start":12,"end":13},"target":{"start":12,"end":13}}],"doubts":[]}',2,0);
INSERT INTO "translations" VALUES(28,'c796ac2dcf93f068/2','{"text":"Sign here.","links":[{"source":{"start":0,"end":4},"target":{"start":0,"end":4}},{"source":{"start":5,"end":9},"target":{"start":5,"end":9}},{"source":{"start":9,"end":10},"target":{"start":9,"end":10}}],"doubts":[]}',2,0);
CREATE TABLE units (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  -- The filter's id for it.
  key TEXT NOT NULL,
  source TEXT NOT NULL
) STRICT;
INSERT INTO "units" VALUES(12,2,'word/document.xml#2','["The ",{"kind":"open","id":1},"house",{"kind":"close","id":1}," is red. It stands in Hamelin."]');
INSERT INTO "units" VALUES(13,3,'1/1','["Save"]');
INSERT INTO "units" VALUES(14,3,'1/2','["Tulka"]');
INSERT INTO "units" VALUES(15,3,'1/3','["Open"]');
INSERT INTO "units" VALUES(16,4,'1','["Good morning. Sign here."]');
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
INSERT INTO "versions" VALUES(1,2,'c796ac2dcf93f068','tiny','active',NULL,NULL,0,0,0,0,NULL,'[]',NULL,NULL,1798900825491);
CREATE INDEX documents_by_project ON documents (project_id);
CREATE INDEX units_by_document ON units (document_id);
CREATE INDEX segments_by_unit ON segments (unit_id);
CREATE INDEX segments_by_text ON segments (text_id);
CREATE INDEX segments_by_status ON segments (document_id, status, locked, words);
CREATE INDEX entries_by_memory ON memory_entries (memory_id, id);
CREATE INDEX entries_by_origin ON memory_entries (memory_id, withheld_by, origin, id);
CREATE TRIGGER entry_deleted AFTER DELETE ON memory_entries BEGIN
  DELETE FROM memory_index WHERE rowid = old.id;
END;
CREATE INDEX entries_by_glossary ON glossary_entries (glossary_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('memories',2);
INSERT INTO "sqlite_sequence" VALUES('projects',2);
INSERT INTO "sqlite_sequence" VALUES('documents',4);
INSERT INTO "sqlite_sequence" VALUES('units',16);
INSERT INTO "sqlite_sequence" VALUES('texts',28);
INSERT INTO "sqlite_sequence" VALUES('segments',28);
INSERT INTO "sqlite_sequence" VALUES('glossaries',2);
INSERT INTO "sqlite_sequence" VALUES('glossary_entries',9);
INSERT INTO "sqlite_sequence" VALUES('versions',1);
INSERT INTO "sqlite_sequence" VALUES('memory_entries',2);
INSERT INTO "sqlite_sequence" VALUES('efforts',2);
COMMIT;
