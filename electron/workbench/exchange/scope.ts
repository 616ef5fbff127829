import { join, parse } from 'node:path';
import { z } from 'zod';
import { id } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import { documentsOf, getDocument, type StoredDocument } from '../storage/documents.ts';
import { getProject, type Project } from '../storage/projects.ts';

/** What is exported: one document, or all of a project's. */
export const scope = z.union([z.object({ documentId: id }), z.object({ projectId: id })]);

export type Scope = z.output<typeof scope>;

interface Exported {
  readonly project: Project;
  readonly documents: readonly StoredDocument[];
  /** The document's or the project's name. */
  readonly subject: string;
  /** A path without extension, named after the subject, in the folder that the first document came from. */
  readonly beside: string;
}

export function readScope(db: Database, given: Scope): Exported {
  const one = 'documentId' in given ? getDocument(db, given.documentId) : undefined;
  const project = getProject(db, 'projectId' in given && !one ? given.projectId : (one?.projectId as number));
  const documents = one ? [one] : documentsOf(db, project.id);
  if (documents.length === 0) throw new Error('There is nothing to export. Add a document first.');
  const stem = one ? parse(one.name).name : project.name.replace(/[\p{Cc}\\/:*?"<>|]/gu, '-');
  return {
    project,
    documents,
    subject: (one ?? project).name,
    beside: join(parse(documents[0].path ?? '').dir, stem),
  };
}
