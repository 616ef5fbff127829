import type { RetrainingView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import type { Session } from '../editor/session.svelte.ts';

/** In the order of the menu bar. */
export const MENUS = {
  file: 'File',
  edit: 'Edit',
  segment: 'Segment',
  go: 'Go',
  tools: 'Tools',
  view: 'View',
  help: 'Help',
};
export type Menu = keyof typeof MENUS;

type Outcome = void | Promise<void>;

/**
 * A `segment` command takes its turn among the keys typed in the editor; a `project` command needs one open;
 * a `retraining` command needs the current memory's to be in one of its `states`.
 */
export type Command = {
  readonly title: string;
  /** The native menu that lists it: by default Segment for that scope, and Tools for the others. */
  readonly menu?: Menu;
  /** In Tulka's own preset. `keyFor` gives the one in force. */
  readonly shortcut?: string;
  readonly repeats?: true;
} & (
  | { readonly scope: 'app'; run(app: App): Outcome }
  | {
      readonly scope: 'project' | 'segment';
      /** Its key is left alone while this is false. */
      when?(session: Session): boolean;
      run(session: Session, app: App): Outcome;
    }
  | {
      readonly scope: 'retraining';
      readonly states: readonly (RetrainingView['state'] | undefined)[];
      run(memoryId: number, app: App): Promise<unknown>;
    }
);
