import type { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import type { Context } from './context.ts';
import { OpenGlossaries } from './glossary/open-glossaries.ts';
import { currentVersion } from './learning/current-version.ts';
import { versionModel } from './learning/files.ts';
import { Learner } from './learning/learner.ts';
import { RestingEngine } from './learning/resting-engine.ts';
import type { LearningStatus } from './learning/views.ts';
import { getProject, type Project } from './storage/projects.ts';
import type { StoredSegment } from './storage/segments.ts';
import { dropVersion } from './storage/versions.ts';
import { projectBase, projectModel, type BaseModel, type ProjectModel } from './suggestions/project-model.ts';
import { Suggester } from './suggestions/suggester.ts';
import type { EngineStatus } from './views.ts';

type Services = Pick<Context, 'db' | 'layout' | 'launcher' | 'library' | 'engine' | 'retrainings' | 'emit'>;

function lackOfModel({ model, suggestions }: Project): EngineStatus {
  if (!suggestions) return { state: 'off' };
  if (model === null) return { state: 'no-model' };
  return {
    state: 'failed',
    model,
    cause: `${model} is no longer installed. Add it again, or choose another model.`,
  };
}

/** The open project: what suggests for it, what learns from it, and its glossaries ready for look-up. */
export class Desk {
  /** Runs the base model for comparison, so that the engine which suggests never has to change models. */
  readonly baseEngine: RestingEngine;
  readonly glossaries: OpenGlossaries;
  readonly #services: Services;
  #projectId: number | undefined;
  #memoryId: number | undefined;
  #suggester: Suggester | undefined;
  #learner: Learner | undefined;
  /** Why there is no suggester. */
  #idle: EngineStatus = { state: 'closed' };

  constructor(services: Services) {
    this.#services = services;
    this.baseEngine = new RestingEngine(services.launcher);
    this.glossaries = new OpenGlossaries(services.db, () => this.glossariesChanged());
  }

  get projectId(): number | undefined {
    return this.#projectId;
  }

  get status(): EngineStatus {
    return this.#suggester?.status ?? this.#idle;
  }

  get learningStatus(): LearningStatus {
    return this.#learner?.status ?? { state: 'off' };
  }

  /** The key of the model whose translations are being shown. */
  get modelKey(): string | undefined {
    return this.#suggester?.model.key;
  }

  /** The model that suggests, once it has loaded. */
  get readyModel(): ProjectModel | undefined {
    return this.status.state === 'ready' ? this.#suggester?.model : undefined;
  }

  /** The version that suggests and learns. */
  get versionId(): number | undefined {
    return this.#learner?.version.id;
  }

  /** With no project, clears the desk. */
  open(projectId: number | undefined): void {
    this.#projectId = projectId;
    this.glossaries.clear();
    this.#restart();
  }

  /** Takes up a change of documents, models, switches or device. Given a project, only if that is the open one. */
  refresh(projectId = this.#projectId): void {
    if (projectId !== this.#projectId) return;
    const before = this.modelKey;
    this.#restart();
    if (this.modelKey !== before) this.#services.emit({ type: 'suggestionsStale' });
  }

  /** Takes up any change to a memory but a confirm, or the project's move away from it. */
  memoryChanged(memoryId: number): void {
    if (memoryId !== this.#memoryId) return;
    this.#restart();
    this.#services.emit({ type: 'suggestionsStale' });
  }

  /** Takes up a new entry. */
  approved(memoryId: number): void {
    if (memoryId !== this.#memoryId) return;
    this.#suggester?.advance();
    this.#learner?.wake();
  }

  /** Asks nothing more of the engine, and ends the other processes, until the next `refresh`. */
  pause(): void {
    this.#suggester?.stop();
    this.#learner?.stop();
    this.baseEngine.stop();
  }

  moveCursor(segment: StoredSegment): void {
    if (segment.projectId === this.#projectId) this.#suggester?.moveTo(segment);
  }

  typed(): void {
    this.#suggester?.makeWay();
  }

  /** These segments are on show, so their suggestions are to follow the glossary as it now is. */
  shown(segments: readonly StoredSegment[]): void {
    this.#suggester?.steer(segments.filter(({ projectId }) => projectId === this.#projectId));
  }

  glossaryIndex(projectId: number): GlossaryIndex {
    return this.glossaries.index(projectId);
  }

  glossariesChanged(): void {
    this.#services.emit({ type: 'suggestionsStale' });
  }

  #restart(): void {
    this.pause();
    this.#suggester = this.#learner = this.#memoryId = undefined;
    this.#idle = { state: 'closed' };
    if (this.#projectId !== undefined) {
      const project = getProject(this.#services.db, this.#projectId);
      this.#memoryId = project.memoryId;
      const base = projectBase(this.#services, project);
      if (base && project.learning) this.#learn(project.memoryId, base);
      const model = projectModel(this.#services, project);
      if (model)
        this.#suggester = new Suggester({ ...this.#services, glossaries: this.glossaries }, project, model);
      else this.#idle = lackOfModel(project);
    }
    this.#services.emit({ type: 'engine', status: this.status });
    this.#services.emit({ type: 'learning', status: this.learningStatus });
  }

  #learn(memoryId: number, base: BaseModel): void {
    const { db, layout, emit } = this.#services;
    const version = currentVersion(this.#services, memoryId, base);
    this.#learner = new Learner(
      this.#services,
      version,
      versionModel(layout.learning, version, base.choice),
      {
        learnt: () => this.#suggester?.advance(),
        lost: () => {
          dropVersion(db, version.id);
          this.#restart();
          emit({ type: 'memory', memoryId });
        },
      },
    );
    this.#learner.wake();
  }
}
