import { SvelteMap } from 'svelte/reactivity';
import type { JobView, MemoryView, RetrainingView, Side } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { counted, entryCount, figure, fileName } from '../text/format.ts';
import { Matches } from './matches.svelte.ts';
import { verdict } from './report.ts';
import { Review } from './review.svelte.ts';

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
  /** While there is one, it takes the Memory screen. */
  review = $state.raw<Review>();
  readonly matches: Matches;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    this.matches = new Matches(app);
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
    for (const path of paths) await this.#add(this.#app.api.importMemory({ memoryId, path }), fileName(path));
  }

  /** Of the current memory. */
  async export(): Promise<void> {
    const { api, jobs, notices } = this.#app;
    const memory = (await api.listMemories()).find(({ id }) => id === this.currentId);
    if (!memory) return notices.tell('Open a project, or choose a memory on the Memory screen, first.');
    const path = await tulka.chooseToSave(`${memory.name.replace(/[\\/:*?"<>|]/g, '-')}.tmx`);
    if (path && (await jobs.result(api.exportMemory({ memoryId: memory.id, path }))))
      notices.tell(`Exported ${entryCount(memory.entries)} to ${fileName(path)}.`);
  }

  async align(memory: MemoryView, paths: Record<Side, string>): Promise<void> {
    const { api, jobs, notices } = this.#app;
    const result = await jobs.result<'alignment'>(api.alignDocuments({ memoryId: memory.id, ...paths }));
    if (!result) return;
    this.review = new Review(
      memory,
      { source: fileName(paths.source), target: fileName(paths.target) },
      result.pairs,
    );
    // Letters are commands in the review, so it must not open under someone who went on typing.
    if (this.#app.screen === 'editor') notices.tell('The alignment is ready to review on the Memory screen.');
    else await this.#app.show('memory');
  }

  /** The review comes back if its pairs cannot be stored. */
  async finishReview(): Promise<void> {
    const { review } = this;
    if (!review) return;
    const { memory, names, pairs } = review;
    this.review = undefined;
    this.chosenId = memory.id;
    const job = this.#app.api.addAlignedPairs({ memoryId: memory.id, document: names.source, pairs });
    if (!(await this.#add(job, names.source))) this.review ??= review;
  }

  /** Tells how it ended, and resolves to whether it was done. */
  async #add(job: Promise<JobView>, name: string): Promise<boolean> {
    const { jobs, notices } = this.#app;
    const result = await jobs.result<'memory'>(job).catch((error) => notices.fail(error));
    if (!result) return false;
    const { added, known, skipped, problems } = result;
    const repeats = known > 0 ? ` The memory already had ${figure(known)}.` : '';
    notices.tell(`Imported ${entryCount(added)} from ${name}.${repeats}`);
    const causes = problems.slice(0, PROBLEMS_SHOWN).join(' ');
    if (skipped > 0) notices.fail(`${counted(skipped, 'unit')} could not be used. ${causes}`);
    return true;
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
