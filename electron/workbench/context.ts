import type { Launcher } from '../../native-engine/service/child.ts';
import type { Engine } from '../../native-engine/service/engine.ts';
import type { Desk } from './desk.ts';
import type { HomeLayout } from './home.ts';
import type { Jobs } from './jobs.ts';
import type { Retrainings } from './learning/retrainings.ts';
import type { ModelLibrary } from './models/library.ts';
import type { Spelling } from './spelling/spelling.ts';
import type { Database } from './storage/database.ts';
import { getProject, projectsWritingTo, projectView } from './storage/projects.ts';
import type { WorkbenchEvent } from './views.ts';

/** What every action works with. */
export interface Context {
  readonly db: Database;
  readonly layout: HomeLayout;
  readonly launcher: Launcher;
  readonly library: ModelLibrary;
  readonly engine: Engine;
  readonly jobs: Jobs;
  readonly retrainings: Retrainings;
  readonly desk: Desk;
  readonly spelling: Spelling;
  /** For downloads that the translator asked for, and nothing else. */
  readonly fetch: typeof fetch;
  /** Aborts when the workbench closes. */
  readonly closing: AbortSignal;
  emit(event: WorkbenchEvent): void;
}

export function announceProject({ db, emit }: Context, projectId: number): void {
  emit({ type: 'project', project: projectView(db, getProject(db, projectId)) });
}

/** With its projects, whose views name it. */
export function announceMemory(context: Context, memoryId: number): void {
  context.emit({ type: 'memory', memoryId });
  for (const { id } of projectsWritingTo(context.db, memoryId)) announceProject(context, id);
}
