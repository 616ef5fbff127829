import { createBirpc } from 'birpc';
import type {
  Api,
  EngineStatus,
  ProjectView,
  Settings,
  WorkbenchEvent,
} from '../../electron/workbench/api.ts';
import type { Listeners } from '../bridge.d.ts';
import { Session } from '../editor/session.svelte.ts';
import { Downloads } from '../models/downloads.ts';
import { Jobs } from './jobs.svelte.ts';
import { Notices } from './notices.svelte.ts';

export type Screen = 'projects' | 'editor' | 'models';

export type OpenDialog =
  | { readonly name: 'palette' | 'export' }
  | { readonly name: 'new-project'; readonly documents: string[]; readonly glossaries: string[] };

/** What the window knows of the workbench, kept up to date by its events. */
export class App {
  readonly api: Api = createBirpc<Api, Listeners>(
    { onEvent: (event) => this.#hear(event) },
    { ...tulka.channel, timeout: -1 },
  );
  readonly notices = new Notices();
  readonly jobs = new Jobs();
  readonly downloads: Downloads = new Downloads(this);

  screen = $state<Screen>('projects');
  dialog = $state.raw<OpenDialog>();
  projects = $state.raw<readonly ProjectView[]>([]);
  session = $state.raw<Session>();
  engine = $state.raw<EngineStatus>({ state: 'closed' });
  settings = $state.raw<Settings>({ device: 'auto', theme: 'system' });
  /** Goes up when a model is added or removed. */
  libraryVersion = $state(0);

  async start(): Promise<void> {
    const { api } = this;
    tulka.beforeClose(async () => this.session?.flush());
    const [projects, settings, jobs, last] = await Promise.all([
      api.listProjects(),
      api.getSettings(),
      api.listJobs(),
      api.getLastProject(),
    ]);
    this.projects = projects;
    this.settings = settings;
    for (const job of jobs) this.jobs.update(job);
    if (last !== null) await this.openProject(last);
  }

  async openProject(projectId: number): Promise<void> {
    if (this.session?.project.id !== projectId) {
      await this.session?.flush();
      const { project, cursor } = await this.api.openProject({ projectId });
      const session = new Session(this.api, this.notices, project);
      this.#keep(project);
      this.engine = await this.api.getEngineStatus();
      await session.start(cursor);
      this.session = session;
    }
    this.screen = 'editor';
  }

  async deleteProject(projectId: number): Promise<void> {
    if (this.session?.project.id === projectId) {
      await this.session.flush();
      await this.api.closeProject();
      this.session = undefined;
    }
    await this.api.deleteProject({ projectId });
  }

  #keep(project: ProjectView): void {
    const others = this.projects.filter(({ id }) => id !== project.id);
    this.projects = [project, ...others].sort((a, b) => b.openedAt - a.openedAt);
  }

  #hear(event: WorkbenchEvent): void {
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
        break;
      case 'engine':
        this.engine = event.status;
        break;
      case 'suggestions':
        void this.session?.rows.fetchSuggestions(event.segmentIds);
        break;
      case 'suggestionsStale':
        this.session?.rows.dropSuggestions();
        break;
      case 'models':
        this.libraryVersion++;
        break;
      case 'settings':
        this.settings = event.settings;
    }
  }
}
