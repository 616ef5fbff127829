import { z } from 'zod';
import { action } from '../action.ts';
import { withProject } from '../projects/aside.ts';
import { id, page } from '../schemas.ts';

/** By workbench, the layout that was last asked for. */
const latest = new WeakMap<object, AbortController>();

/** Lays out some of a document's segments for the preview. A later call makes this one reject. */
export const layOutDocument = action(
  z.object({ documentId: id, ...page, plain: z.boolean() }),
  ({ db, launcher, layout, closing }, input) => {
    const controller = new AbortController();
    latest.get(db)?.abort();
    latest.set(db, controller);
    return withProject(launcher, AbortSignal.any([closing, controller.signal]), (service) =>
      service.layOut({ ...input, database: layout.database }),
    );
  },
);
