import type { WorkbenchEvent } from '../electron/workbench/api.ts';

/** What a file dialog is for. The shell knows the titles and the file types that go with each. */
export type Wanted =
  | 'job'
  | 'documents'
  | 'version'
  | 'review'
  | 'glossary'
  | 'memory'
  | 'dictionary'
  | 'rules'
  | 'model-folder'
  | 'model-zip';

/** A command in a native menu, or the system's own undo or redo for ordinary fields. */
export type MenuItem =
  | { readonly id: string; readonly label: string; readonly accelerator?: string; readonly enabled: boolean }
  | { readonly role: 'undo' | 'redo' };

export interface NativeMenu {
  readonly label: string;
  /** A line is drawn between two groups. */
  readonly groups: readonly (readonly MenuItem[])[];
}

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
  /** Sets the menu bar. It only shows the shortcuts: the window hears the keys itself. */
  setMenus(menus: readonly NativeMenu[]): void;
  /** `listener` gets the id of the item that was chosen. */
  onMenu(listener: (id: string) => void): void;
  /**
   * Sets what must finish before the window closes: saving the typing and the place.
   * If `flush` rejects, the translator is shown its message and can keep the window open.
   */
  beforeClose(flush: () => Promise<void>): void;
}

declare global {
  const tulka: Bridge;
}
