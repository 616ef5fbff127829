import type { LanguagePair } from '../../electron/workbench/api.ts';
import { importGlossaries, loadGlossaries } from '../glossary/files.ts';
import AddMemory from '../memory/AddMemory.svelte';
import NewProject from '../projects/NewProject.svelte';
import type { Choices } from '../projects/choices.ts';
import type { App } from './app.svelte.ts';

export type ProjectFiles = Record<'documents' | 'glossaries' | 'memories', string[]>;

/** Opens dropped or chosen files in the way that suits the screen. */
export async function takeFiles(app: App, paths: readonly string[]): Promise<void> {
  if (app.screen === 'models' && !app.dialog) return importModels(app, paths);
  if (app.screen === 'memory' && !app.dialog) return askWhichMemory(app, paths);
  if (app.screen === 'glossary' && !app.dialog) return importGlossaries(app, paths);
  await takeSorted(app, await sortFiles(app, paths));
}

async function sortFiles(app: App, paths: readonly string[]): Promise<Partial<ProjectFiles>> {
  const types = await app.api.listFileTypes();
  const kindOf = (path: string): keyof ProjectFiles => {
    const extension = path.toLowerCase().split('.').at(-1) ?? '';
    if (extension === 'tmx') return 'memories';
    return types.glossaries.includes(extension) && !types.documents.includes(extension)
      ? 'glossaries'
      : 'documents';
  };
  const files = await app.api.unfoldPaths({
    paths,
    extensions: [...types.documents, ...types.glossaries, 'tmx'],
  });
  return Object.groupBy(files, kindOf);
}

export async function chooseDocuments(app: App): Promise<void> {
  const paths = await tulka.chooseToOpen('job');
  if (paths.length > 0) await takeSorted(app, await sortFiles(app, paths));
}

/** An import cannot be undone, and clients' memories must not mix, so the memory is never guessed. */
export function askWhichMemory(app: App, paths: readonly string[]): void {
  if (paths.length > 0) app.open(AddMemory, { paths });
}

async function takeSorted(
  app: App,
  { documents = [], glossaries = [], memories = [] }: Partial<ProjectFiles>,
): Promise<void> {
  const files = { documents, glossaries, memories };
  if (app.dialog?.component === NewProject) {
    const chosen = (app.dialog.props as { files: ProjectFiles }).files;
    for (const kind of Object.keys(files) as (keyof ProjectFiles)[])
      files[kind] = [...new Set([...chosen[kind], ...files[kind]])];
    app.open(NewProject, { files });
  } else if (app.screen === 'editor' && app.session) {
    const projectId = app.session.project.id;
    askWhichMemory(app, memories);
    await loadGlossaries(app, projectId, glossaries);
    if (documents.length > 0) await addDocuments(app, projectId, documents);
  } else if (documents.length > 0) {
    app.open(NewProject, { files });
  } else {
    askWhichMemory(app, memories);
    if (glossaries.length > 0)
      app.notices.tell('Drop a glossary on a project’s editor, or on the Glossary screen.');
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
  askWhichMemory(app, result?.memoryPackages ?? []);
}

export async function createProject(
  app: App,
  project: LanguagePair & { name?: string },
  { documents, glossaries, memories }: ProjectFiles,
  choices: Choices,
): Promise<void> {
  const result = await app.jobs.result<'import'>(
    app.api.createProject({ ...project, ...choices, paths: documents }),
  );
  if (!result) return;
  for (const problem of result.problems) app.notices.fail(problem);
  const { projectId } = result;
  await loadGlossaries(app, projectId, glossaries);
  await app.openProject(projectId);
  app.close();
  askWhichMemory(app, result.memoryPackages);
  if (app.session) await app.memories.import(app.session.project.memory.id, memories);
}

export async function importModels(app: App, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const result = await app.jobs.result<'model'>(app.api.importModel({ path }));
    if (result) app.notices.tell(`${result.model} is installed.`);
  }
}
