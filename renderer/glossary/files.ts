import type { App } from '../app/app.svelte.ts';
import { lastPair } from '../app/remembered.ts';
import ImportGlossary from './ImportGlossary.svelte';
import { loadedNews } from './news.ts';

/** Loads files at once. Only one whose columns are not clear is shown first. */
export async function loadGlossaries(app: App, projectId: number, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    try {
      app.notices.tell(loadedNews(await app.api.loadGlossary({ projectId, path })));
    } catch (error) {
      const project = app.session?.project;
      const { from, to } = project ?? lastPair();
      const preview =
        project?.id === projectId &&
        !app.dialog &&
        (await app.api.previewGlossary({ path, from, to }).catch(() => undefined));
      if (preview && preview.problem && !app.dialog) importGlossaries(app, [path]);
      else app.notices.fail(error);
    }
  }
}

/** Shows how each file would be read, for the open project if there is one. */
export function importGlossaries(app: App, paths: readonly string[]): void {
  const project = app.session?.project;
  if (paths.length > 0)
    app.open(ImportGlossary, { paths, pair: project ?? lastPair(), projectId: project?.id });
}
