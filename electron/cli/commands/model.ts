import { homeFolder } from '../../workbench/home.ts';
import type { JobControl } from '../../workbench/jobs.ts';
import { ModelLibrary, type InstalledModel, type ModelPlace } from '../../workbench/models/library.ts';
import { joinLines, showProgress, write } from '../output.ts';

const PAIRS_SHOWN = 8;

const library = (): ModelLibrary => new ModelLibrary({ home: homeFolder() });

async function withProgress<T>(work: (control: JobControl) => Promise<T>): Promise<T> {
  let shown = '';
  const show = (state: string): void => {
    if (state !== shown) showProgress((shown = state));
  };
  const result = await work({
    signal: new AbortController().signal,
    report: (step, fraction) => show(fraction === null ? step : `${step}: ${Math.floor(fraction * 100)}%`),
  });
  show('');
  return result;
}

function describe({ name, pairs, bytes, hub }: InstalledModel): string {
  const shown = pairs.slice(0, PAIRS_SHOWN).map(({ from, to }) => `${from}→${to}`);
  if (pairs.length > PAIRS_SHOWN) shown.push(`and ${pairs.length - PAIRS_SHOWN} more`);
  const columns = [name, shown.join(' ') || 'languages not stated', `${Math.ceil(bytes / 1e6)} MB`];
  return (hub ? [...columns, hub.id] : columns).join('\t');
}

/** The model that `--model` means, downloaded first if need be. */
export function resolveModel(reference: string): Promise<ModelPlace> {
  return withProgress((control) => library().resolve(reference, control));
}

export async function addModel(source: string): Promise<void> {
  const model = await withProgress((control) => library().add(source, control));
  await write(joinLines([describe(model)]));
}

export function listModels(): Promise<void> {
  return write(joinLines(library().list().map(describe)));
}

export function removeModel(name: string): Promise<void> {
  return library().remove(name);
}

async function withLearning({ folder }: ModelPlace, memory: string): Promise<ModelPlace> {
  const model = library()
    .list()
    .find((installed) => installed.folder === folder);
  if (!model)
    throw new Error('--memory needs a model of the library, since no other has learnt from a memory.');
  const { learntModel } = await import('../../workbench/learning/learnt-model.ts');
  return learntModel(homeFolder(), model, memory);
}

export async function exportModel(
  reference: string,
  folder: string,
  { memory }: { memory?: string },
): Promise<void> {
  const base = await resolveModel(reference);
  const model = memory === undefined ? base : await withLearning(base, memory);
  const { Engine } = await import('../../../native-engine/service/engine.ts');
  const engine = new Engine();
  try {
    showProgress('Writing the model');
    await engine.exportModel(model, folder);
  } finally {
    showProgress('');
    engine.stop();
  }
}
