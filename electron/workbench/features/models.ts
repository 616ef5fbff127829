import { basename } from 'node:path';
import { z } from 'zod';
import { Engine } from '../../../native-engine/service/engine.ts';
import { action } from '../action.ts';
import { announceProject, type Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { offersFor } from '../models/catalogue.ts';
import type { InstalledModel } from '../models/library.ts';
import { pair, path } from '../schemas.ts';
import { allProjects, updateProject } from '../storage/projects.ts';
import { allVersions } from '../storage/versions.ts';
import { eligibleModels } from '../suggestions/project-model.ts';
import type { JobView, ModelOffer, ModelView } from '../views.ts';

/** Loads a model once, in an engine of its own, so that the open project's suggestions go on meanwhile. */
async function prepare(
  { launcher }: Context,
  { folder, cacheFolder }: InstalledModel,
  { signal, report }: JobControl,
): Promise<void> {
  signal.throwIfAborted();
  report('Preparing', null);
  const engine = new Engine(launcher);
  const stop = (): void => engine.stop();
  signal.addEventListener('abort', stop);
  await engine.load({ folder, cacheFolder, device: 'cpu' }).finally(stop);
}

function addModel(
  context: Context,
  subject: string,
  install: (control: JobControl) => Promise<InstalledModel>,
): JobView {
  return context.jobs.start({ kind: 'model', subject }, async (control) => {
    const model = await install(control);
    try {
      await prepare(context, model, control);
    } finally {
      context.emit({ type: 'models' });
      context.desk.refresh();
    }
    return { kind: 'model', model: model.name };
  });
}

/** All installed models, or those that a project with this pair may choose. */
export const listModels = action(z.object(pair).optional(), ({ library }, wanted): ModelView[] =>
  (wanted ? eligibleModels(library, wanted) : library.list()).map(({ name, pairs, bytes }) => ({
    name,
    pairs,
    bytes,
  })),
);

/** Best first. Needs no network. */
export const listModelOffers = action(z.object(pair), ({ library }, wanted): ModelOffer[] =>
  offersFor(wanted).map((offer) => ({
    ...offer,
    // One that was fetched elsewhere and added has its folder's name, which is the last part of the id.
    installed: [offer.id, basename(offer.id)].some((name) => library.find(name)),
    begun: library.isBegun(offer.id),
  })),
);

/** The job's subject is the id. */
export const downloadModel = action(z.object({ id: z.string() }), (context, { id }) =>
  addModel(context, id, (control) => context.library.download(id, control)),
);

/** From a folder or a zip. */
export const importModel = action(z.object({ path }), (context, input) =>
  addModel(context, basename(input.path), (control) => context.library.import(input.path, control)),
);

/** Projects that had chosen it go back to any model that suits them. */
export const removeModel = action(z.object({ name: z.string() }), async (context, { name }) => {
  const { db, desk, engine, library, emit } = context;
  // Windows cannot delete files that an engine has open.
  for (const { modelName, memoryId, state } of allVersions(db))
    if (modelName === name && state === 'running') await context.retrainings.pause(memoryId);
  desk.pause();
  engine.stop();
  try {
    await library.remove(name);
    for (const { id } of allProjects(db).filter(({ model }) => model === name)) {
      updateProject(db, id, { model: null });
      announceProject(context, id);
    }
    emit({ type: 'models' });
  } finally {
    desk.refresh();
  }
});
