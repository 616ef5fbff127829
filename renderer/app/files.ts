import type { LanguagePair } from '../../electron/workbench/api.ts';
import { counted } from '../text/format.ts';
import type { App } from './app.svelte.ts';

/** Opens dropped or chosen files in the way that suits the screen. */
export async function takeFiles(app: App, paths: readonly string[]): Promise<void> {
  if (app.screen === 'models' && !app.dialog) return importModels(app, paths);
  const types = await app.api.listFileTypes();
  const isGlossary = (path: string): boolean => {
    const extension = path.toLowerCase().split('.').at(-1) ?? '';
    return types.glossaries.includes(extension) && !types.documents.includes(extension);
  };
  await takeSorted(
    app,
    paths.filter((path) => !isGlossary(path)),
    paths.filter(isGlossary),
  );
}

export async function chooseDocuments(app: App): Promise<void> {
  await takeSorted(app, await tulka.chooseToOpen('documents'), []);
}

async function takeSorted(app: App, documents: string[], glossaries: string[]): Promise<void> {
  if (documents.length + glossaries.length === 0) return;
  if (app.dialog?.name === 'new-project') {
    app.dialog = {
      name: 'new-project',
      documents: [...new Set([...app.dialog.documents, ...documents])],
      glossaries: [...new Set([...app.dialog.glossaries, ...glossaries])],
    };
  } else if (app.screen === 'editor' && app.session) {
    const projectId = app.session.project.id;
    await loadGlossaries(app, projectId, glossaries);
    if (documents.length > 0) await addDocuments(app, projectId, documents);
  } else if (documents.length > 0) {
    app.dialog = { name: 'new-project', documents, glossaries };
  } else {
    app.notices.tell('A glossary belongs to a project. Open one, then drop the glossary in.');
  }
}

export async function loadGlossaries(app: App, projectId: number, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    try {
      const { name, entries } = await app.api.loadGlossary({ projectId, path });
      app.notices.tell(`Loaded ${counted(entries, 'entry', 'entries')} from ${name}.`);
    } catch (error) {
      app.notices.fail(error);
    }
  }
}

async function addDocuments(app: App, projectId: number, paths: string[]): Promise<void> {
  const row = app.session?.row;
  const known = app.session?.project.documents.map(({ id }) => id) ?? [];
  const result = await app.jobs.result<'import'>(app.api.addDocuments({ projectId, paths }));
  for (const problem of result?.problems ?? []) app.notices.fail(problem);
  if (app.session?.project.id !== projectId) return;
  const added = app.session.project.documents.filter(({ id }) => !known.includes(id));
  if (added.length === 0) return;
  app.notices.tell(`Added ${added.map(({ name }) => name).join(', ')}.`);
  // Moving the cursor under someone who went on typing would put their words in the wrong segment.
  if (app.session.row === row && !row?.touched) app.session.showDocument(added[0].id);
}

export async function createProject(
  app: App,
  project: LanguagePair & { name?: string; paths: string[] },
  glossaries: readonly string[],
): Promise<void> {
  const result = await app.jobs.result<'import'>(app.api.createProject(project));
  if (!result) return;
  for (const problem of result.problems) app.notices.fail(problem);
  await loadGlossaries(app, result.projectId, glossaries);
  await app.openProject(result.projectId);
  app.dialog = undefined;
}

export async function importModels(app: App, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const result = await app.jobs.result<'model'>(app.api.importModel({ path }));
    if (result) app.notices.tell(`${result.model} is installed.`);
  }
}
