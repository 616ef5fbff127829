import { flushSync } from 'svelte';
import type { App } from '../app/app.svelte.ts';

/** Closes the dialog at once. In the editor, the keyboard goes back to the segment, and `text` is typed there. */
export function closeDialog(app: App, text?: string): void {
  app.close();
  // Behind an open dialog the editor cannot place its caret.
  flushSync();
  if (app.screen === 'editor') app.session?.run(text ?? (() => undefined));
}
