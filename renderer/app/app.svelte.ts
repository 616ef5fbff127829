import { createBirpc } from 'birpc';
import type { Component } from 'svelte';
import type {
  Api,
  EngineStatus,
  LearningStatus,
  ProjectView,
  Settings,
  WorkbenchEvent,
} from '../../electron/workbench/api.ts';
import type { Punctuation } from '../typography/typeset.ts';
import type { Listeners } from '../bridge.d.ts';
import { LiveChecks } from '../checks/live.svelte.ts';
import { Session } from '../editor/session.svelte.ts';
import { Glossaries } from '../glossary/glossaries.svelte.ts';
import { Memories } from '../memory/memories.svelte.ts';
import { Downloads } from '../models/downloads.ts';
import { Jobs } from './jobs.svelte.ts';
import { Notices } from './notices.svelte.ts';

export type Screen = 'projects' | 'editor' | 'models' | 'memory' | 'glossary' | 'settings';

export interface OpenDialog {
  readonly component: Component;
  readonly props: object;
}

/** What the window knows of the workbench, kept up to date by its events. */
export class App {
  readonly api: Api = createBirpc<Api, Listeners>(
    { onEvent: (event) => this.#hear(event) },
    { ...tulka.channel, timeout: -1 },
  );
  readonly notices = new Notices();
  readonly jobs = new Jobs();
  readonly downloads: Downloads = new Downloads(this);
  readonly memories: Memories = new Memories(this);
  readonly checks: LiveChecks = new LiveChecks(this);
  readonly glossaries: Glossaries = new Glossaries(this);

  screen = $state<Screen>('projects');
  dialog = $state.raw<OpenDialog>();
  projects = $state.raw<readonly ProjectView[]>([]);
  session = $state.raw<Session>();
  engine = $state.raw<EngineStatus>({ state: 'closed' });
  learning = $state.raw<LearningStatus>({ state: 'off' });
  /** Read first of all by `start`, and so there before anything is drawn. */
  settings = $state.raw() as Settings;
  /** That of the open project's target language. */
  punctuation: Punctuation | undefined;
  /** Goes up when a model is added or removed. */
  libraryVersion = $state(0);

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #listeners = new Set<Listeners['onEvent']>();

  async start(): Promise<void> {
    const { api } = this;
    tulka.beforeClose(async () => {
      await this.session?.flush();
      if (this.memories.review?.corrected)
        throw new Error(
          'The alignment that you corrected on the Memory screen has not been added to its memory.',
        );
    });
    this.settings = await api.getSettings();
    const [projects, jobs, last] = await Promise.all([
      api.listProjects(),
      api.listJobs(),
      api.getLastProject(),
    ]);
    this.projects = projects;
    for (const job of jobs) this.jobs.update(job);
    if (last !== null) await this.openProject(last);
  }

  async show(screen: Screen): Promise<void> {
    if (this.session?.busy) await this.session.idle();
    if (screen === 'memory' && this.screen === 'editor') this.memories.chosenId = this.memories.currentId;
    this.screen = screen;
  }

  /** Shows a dialog, which calls `close` when it is done. */
  open<Props extends object>(component: Component<Props>, props: Props): void {
    this.dialog = { component: component as Component, props };
  }

  readonly close = (): void => void (this.dialog = undefined);

  /** Returns a function that stops listening, so it can be the whole of an effect. */
  listen(listener: Listeners['onEvent']): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async openProject(projectId: number): Promise<void> {
    if (this.session?.project.id !== projectId) {
      await this.session?.flush();
      const { project, cursor } = await this.api.openProject({ projectId });
      const session = new Session(this.api, this.notices, project);
      this.#keep(project);
      this.engine = await this.api.getEngineStatus();
      this.learning = await this.api.getLearningStatus();
      await session.start(cursor);
      this.punctuation = await this.api.getPunctuation({ language: project.to });
      this.session = session;
    }
    this.screen = 'editor';
  }

  async deleteProject(projectId: number, keepMemory: boolean): Promise<void> {
    if (this.session?.project.id === projectId) {
      await this.session.flush();
      await this.api.closeProject();
      this.session = undefined;
    }
    await this.api.deleteProject({ projectId, keepMemory });
  }

  #keep(project: ProjectView): void {
    const others = this.projects.filter(({ id }) => id !== project.id);
    this.projects = [project, ...others].sort((a, b) => b.openedAt - a.openedAt);
  }

  #hear(event: WorkbenchEvent): void {
    for (const listener of this.#listeners) listener(event);
    this.checks.hear(event);
    this.glossaries.hear(event);
    switch (event.type) {
      case 'project':
        this.#keep(event.project);
        if (this.session?.project.id === event.project.id) this.session.update(event.project);
        break;
      case 'projectDeleted':
        this.projects = this.projects.filter(({ id }) => id !== event.projectId);
        break;
      case 'job':
        this.jobs.update(event.job);
        if (event.job.kind === 'retrain') this.memories.tellOutcome(event.job);
        break;
      case 'engine':
        this.engine = event.status;
        break;
      case 'suggestions':
        void this.session?.rows.refreshSuggestions(event.segmentIds);
        break;
      case 'segments':
        this.session?.refresh(event.segmentIds);
        break;
      case 'suggestionsStale':
        this.session?.rows.expireSuggestions();
        break;
      case 'models':
        this.libraryVersion++;
        break;
      case 'memory':
        this.memories.version++;
        break;
      case 'learning':
        this.learning = event.status;
        break;
      case 'retraining':
        this.memories.retrainings.set(event.memoryId, event.retraining);
        break;
      case 'settings':
        this.settings = event.settings;
    }
  }
}
