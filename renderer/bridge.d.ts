import type { WorkbenchEvent } from '../electron/workbench/api.ts';

/** What a file dialog is for. The shell knows the titles and the file types that go with each. */
export type Wanted =
  'documents' | 'glossary' | 'memory' | 'dictionary' | 'rules' | 'model-folder' | 'model-zip';

/**
 * What the native menus ask of the window. Their shortcuts are Ctrl (Cmd on a Mac) with
 * O for `open-documents`, E for `export`, and 1 to 4 for the screens.
 */
export type MenuCommand =
  | 'open-documents'
  | 'load-glossary'
  | 'import-memory'
  | 'project-settings'
  | 'export'
  | 'show-projects'
  | 'show-editor'
  | 'show-models'
  | 'show-memory'
  | 'show-shortcuts';

/** What the shell calls in the window, over the channel. */
export interface Listeners {
  onEvent(event: WorkbenchEvent): void;
}

/** All that the sandboxed window can reach outside itself. */
export interface Bridge {
  /** The channel to the workbench, for `createBirpc<Api, Listeners>(listeners, { ...tulka.channel, timeout: -1 })`. */
  readonly channel: {
    post(message: unknown): void;
    on(listener: (message: unknown) => void): void;
  };
  /** Shows an open dialog. Resolves to the chosen paths, or to none if it was cancelled. */
  chooseToOpen(wanted: Wanted): Promise<string[]>;
  /**
   * Shows a save dialog that starts from `suggested`, a file name or a whole path.
   * The window can have the workbench write only to a path that came from here.
   */
  chooseToSave(suggested: string): Promise<string | undefined>;
  /** Shows a file that was saved through `chooseToSave` in the system's file manager. */
  reveal(path: string): Promise<void>;
  /** The path of a dropped file or folder. Empty if it is not on disk. */
  pathOf(file: File): string;
  onMenu(listener: (command: MenuCommand) => void): void;
  /**
   * Sets what must finish before the window closes: saving the typing and the place.
   * If `flush` rejects, the translator is shown its message and can keep the window open.
   */
  beforeClose(flush: () => Promise<void>): void;
}

declare global {
  const tulka: Bridge;
}
