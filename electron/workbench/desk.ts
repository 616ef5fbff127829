import type { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import type { Context } from './context.ts';
import { getProject, type Project } from './storage/projects.ts';
import type { StoredSegment } from './storage/segments.ts';
import { projectModel } from './suggestions/project-model.ts';
import { glossaryIndexOf } from './suggestions/stored.ts';
import { Suggester } from './suggestions/suggester.ts';
import type { EngineStatus } from './views.ts';

type Services = Pick<Context, 'db' | 'library' | 'engine' | 'emit'>;

function lackOfModel({ model }: Project): EngineStatus {
  if (model === null) return { state: 'no-model' };
  return {
    state: 'failed',
    model,
    cause: `${model} is no longer installed. Add it again, or choose another model.`,
  };
}

/** The open project: what suggests for it, and its glossaries ready for look-up. */
export class Desk {
  readonly #services: Services;
  #projectId: number | undefined;
  #suggester: Suggester | undefined;
  /** Why there is no suggester. */
  #idle: EngineStatus = { state: 'closed' };
  #glossary: { readonly projectId: number; readonly index: GlossaryIndex } | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  get projectId(): number | undefined {
    return this.#projectId;
  }

  get status(): EngineStatus {
    return this.#suggester?.status ?? this.#idle;
  }

  /** The key of the model whose translations are being shown. */
  get modelKey(): string | undefined {
    return this.#suggester?.model.key;
  }

  /** With no project, clears the desk. */
  open(projectId: number | undefined): void {
    this.#projectId = projectId;
    this.#glossary = undefined;
    this.#restart();
  }

  /** Takes up a change of documents, models or device. Given a project, does so only if that is the open one. */
  refresh(projectId = this.#projectId): void {
    if (projectId !== this.#projectId) return;
    const before = this.modelKey;
    this.#restart();
    if (this.modelKey !== before) this.#services.emit({ type: 'suggestionsStale' });
  }

  /** Asks nothing more of the engine until the next `refresh`. */
  pause(): void {
    this.#suggester?.stop();
  }

  moveCursor(segment: StoredSegment): void {
    if (segment.projectId === this.#projectId) this.#suggester?.moveTo(segment);
  }

  glossaryIndex(projectId: number): GlossaryIndex {
    if (this.#glossary?.projectId !== projectId)
      this.#glossary = { projectId, index: glossaryIndexOf(this.#services.db, projectId) };
    return this.#glossary.index;
  }

  glossariesChanged(): void {
    this.#glossary = undefined;
    this.#services.emit({ type: 'suggestionsStale' });
  }

  #restart(): void {
    this.pause();
    this.#suggester = undefined;
    this.#idle = { state: 'closed' };
    if (this.#projectId !== undefined) {
      const project = getProject(this.#services.db, this.#projectId);
      const model = projectModel(this.#services, project);
      if (model) this.#suggester = new Suggester(this.#services, project, model);
      else this.#idle = lackOfModel(project);
    }
    this.#services.emit({ type: 'engine', status: this.status });
  }
}
