import { basename } from 'node:path';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { causeOf } from '../cause.ts';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { discardDocuments } from '../storage/discard.ts';
import { showImport } from '../storage/projects.ts';
import { projectRules } from '../storage/rule-files.ts';
import { withFiles } from './aside.ts';
import { refuseOtherLanguages } from './languages.ts';
import { storeDocument } from './store.ts';

/**
 * Adds the files that can be read, and returns a line about each of the others, and the packages that bring memories.
 * Adds nothing if it is cancelled, and rejects if no file can be read.
 */
export async function importDocuments(
  { db, launcher }: Context,
  project: LanguagePair & { readonly id: number },
  paths: readonly string[],
  { signal, report }: JobControl,
): Promise<{ problems: string[]; memoryPackages: string[] }> {
  const rules = projectRules(db, project.id);
  const added: number[] = [];
  const problems: string[] = [];
  const memoryPackages: string[] = [];
  try {
    const tried = (): number => added.length + problems.length;
    // A file may kill the process that reads it; the rest then get a new one.
    while (tried() < paths.length) {
      await withFiles(launcher, signal, async (files) => {
        do {
          const path = paths[tried()];
          const name = basename(path);
          const advance = (fraction: number): void =>
            report(`Reading ${name}`, (tried() + fraction) / paths.length);
          try {
            advance(0);
            const head = await files.open(path, project.from, { to: project.to, rules });
            refuseOtherLanguages(name, head, project);
            added.push(
              await storeDocument(db, files, { ...head, projectId: project.id, name, path }, advance),
            );
            if (head.hasMemories) memoryPackages.push(path);
          } catch (error) {
            signal.throwIfAborted();
            const cause = causeOf(error);
            problems.push(cause.includes(name) ? cause : `${name}: ${cause}`);
          }
        } while (tried() < paths.length && !files.$closed);
      });
    }
    if (added.length === 0) throw new Error(problems.join('\n'));
    showImport(db, project.id, added);
    return { problems, memoryPackages };
  } catch (error) {
    await discardDocuments(db, added);
    throw error;
  }
}
