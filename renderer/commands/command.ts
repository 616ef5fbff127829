import type { RetrainingView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import type { Session } from '../editor/session.svelte.ts';

export type Menu = 'file' | 'edit' | 'segment' | 'go' | 'tools' | 'view' | 'help';

type Outcome = void | Promise<void>;

/**
 * A `segment` command takes its turn among the keys typed in the editor; a `project` command needs one open;
 * a `retraining` command needs the current memory's to be in one of its `states`.
 */
export type Command = {
  readonly title: string;
  /** The native menu that lists it. */ readonly menu?: Menu;
  readonly shortcut?: string;
  readonly repeats?: true;
} & (
  | { readonly scope: 'app'; run(app: App): Outcome }
  | { readonly scope: 'project' | 'segment'; run(session: Session, app: App): Outcome }
  | {
      readonly scope: 'retraining';
      readonly states: readonly (RetrainingView['state'] | undefined)[];
      run(memoryId: number, app: App): Promise<unknown>;
    }
);
