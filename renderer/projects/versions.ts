import type { DocumentView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import type { Session } from '../editor/session.svelte.ts';
import NewVersion from './NewVersion.svelte';

export async function chooseVersion(app: App, session: Session, file: DocumentView): Promise<void> {
  const [path] = await tulka.chooseToOpen('version');
  if (path) app.open(NewVersion, { session, file, path });
}
