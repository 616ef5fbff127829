import { hash } from 'node:crypto';
import { basename } from 'node:path';
import { readChosenFile } from '../../documents/files.ts';
import { refuseOtherLanguages } from '../../documents/languages.ts';
import { readDocument, refuseEmpty } from '../../documents/read.ts';
import { wordDiff } from '../../memory/words.ts';
import { commentsOn } from '../../storage/comments.ts';
import { readSnapshot } from '../../storage/database.ts';
import { getDocument } from '../../storage/documents.ts';
import { getProject } from '../../storage/projects.ts';
import { projectRules } from '../../storage/rule-files.ts';
import { unitsWithSegments } from '../../storage/units.ts';
import { workStamp, type NewVersion } from '../../storage/updates.ts';
import type { UpdateSummary } from '../views.ts';
import { carryOver } from './carry.ts';

const MOST_LISTED = 200;

export interface UpdateOrder {
  readonly database: string;
  readonly documentId: number;
  readonly path: string;
}

export interface Update {
  readonly version: NewVersion;
  /** The `workStamp` of the translation that it carries over. */
  readonly stamp: string;
  readonly summary: UpdateSummary;
}

/** Changes nothing. */
export async function planUpdate({ database, documentId, path }: UpdateOrder): Promise<Update> {
  const { project, rules, stamp, olds } = readSnapshot(database, (db) => {
    const { projectId } = getDocument(db, documentId);
    return {
      project: getProject(db, projectId),
      rules: projectRules(db, projectId),
      stamp: workStamp(db, documentId),
      olds: unitsWithSegments(db, documentId).map((unit) => ({
        ...unit,
        segments: unit.segments.map((one) => ({
          ...one,
          comments: commentsOn(db, one.id).map(({ text }) => text),
        })),
      })),
    };
  });
  const [name, bytes] = [basename(path), await readChosenFile(path)];
  const read = await readDocument(name, bytes, project.from, { to: project.to, rules });
  refuseEmpty(name, read.units);
  refuseOtherLanguages(name, read, project);
  const { format, bilingual } = read;
  const { units, changes, dropped } = carryOver(olds, read.units, bilingual);

  const segments = units.flatMap((unit) => unit.segments);
  const kept = segments.filter(({ id }) => id !== undefined).length;
  return {
    version: { name, path, format, bilingual, bytes, units, dropped },
    stamp,
    summary: {
      unchanged: kept - changes.length,
      changed: changes.length,
      added: segments.length - kept,
      removed: olds.flatMap((unit) => unit.segments).length - kept,
      dropped: dropped.length,
      firstDropped: dropped.slice(0, MOST_LISTED),
      firstChanges: changes.slice(0, MOST_LISTED).map(({ earlier, later }) => wordDiff(earlier, later)),
      seal: `${stamp} ${hash('sha256', bytes)}`,
    },
  };
}
