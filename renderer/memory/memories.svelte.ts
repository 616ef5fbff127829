import { SvelteMap } from 'svelte/reactivity';
import type { JobView, MemoryView, RetrainingView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { counted, figure, fileName } from '../text/format.ts';
import { verdict } from './report.ts';

const PROBLEMS_SHOWN = 3;

/** What the window knows of the memories. Imports and retrainings outlive the screen that started them. */
export class Memories {
  /** Goes up when any memory changes. */
  version = $state(0);
  /** Kept up to date only while the Memory screen shows. */
  all = $state.raw<readonly MemoryView[]>();
  chosenId = $state<number>();
  /** By memory. */
  readonly retrainings = new SvelteMap<number, RetrainingView | null>();
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** The one on the Memory screen. */
  get shown(): MemoryView | undefined {
    const withId = (id?: number): MemoryView | undefined => this.all?.find((memory) => memory.id === id);
    return withId(this.chosenId) ?? withId(this.#app.session?.project.memory.id) ?? this.all?.at(0);
  }

  /** The one that commands act on: that on the screen, or else the open project's. */
  get currentId(): number | undefined {
    return this.#app.screen === 'memory' ? this.shown?.id : this.#app.session?.project.memory.id;
  }

  async import(memoryId: number, paths: readonly string[]): Promise<void> {
    const { api, jobs, notices } = this.#app;
    for (const path of paths) {
      const result = await jobs
        .result<'memory'>(api.importMemory({ memoryId, path }))
        .catch((error) => notices.fail(error));
      if (!result) continue;
      const { added, known, skipped, problems } = result;
      const repeats = known > 0 ? ` The memory already had ${figure(known)}.` : '';
      notices.tell(`Imported ${counted(added, 'entry', 'entries')} from ${fileName(path)}.${repeats}`);
      const causes = problems.slice(0, PROBLEMS_SHOWN).join(' ');
      if (skipped > 0) notices.fail(`${counted(skipped, 'unit')} could not be used. ${causes}`);
    }
  }

  /** A retraining may have been started by Tulka, or before a restart, so no caller waits for it. */
  tellOutcome(job: JobView): void {
    const { notices, screen } = this.#app;
    if (job.state === 'done' && job.result.kind === 'retrain')
      notices.tell(`Retrained on “${job.subject}”. ${verdict(job.result.report)}`);
    if (job.state === 'failed' && (screen !== 'memory' || this.currentId !== job.memoryId))
      notices.fail(`Retraining on “${job.subject}” failed. ${job.cause}`);
  }
}
