import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import type { StoredDocument } from '../storage/documents.ts';
import { withProject } from './aside.ts';
import type { Matched, MatchOrder } from './matcher.ts';

const AT_ONCE = 200;

/** Looks the documents' segments up in another process, and visits them in reading order. */
export function matchAll(
  { launcher, layout }: Context,
  documents: readonly StoredDocument[],
  wanted: Pick<MatchOrder, 'least' | 'onlyEmpty'>,
  { signal, report }: JobControl,
  visit: (segment: Matched) => void,
): Promise<void> {
  return withProject(launcher, signal, async (service) => {
    const documentIds = documents.map(({ id }) => id);
    const count = await service.openMatching({ ...wanted, database: layout.database, documentIds });
    for (let done = 0; done < count; done += AT_ONCE) {
      report('Searching the memories', done / count);
      for (const segment of await service.matches(done, done + AT_ONCE)) visit(segment);
    }
  });
}
