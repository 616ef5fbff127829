import type { CheckId, CheckView, Finding, Flagged, JobView } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { plainText } from '../editor/runs.ts';
import { messageOf } from '../text/format.ts';

export interface Item extends Finding {
  readonly segment: Flagged;
}

/** The findings of a project or a document, which arrive in reading order. */
export class Report {
  items = $state.raw<readonly Item[]>([]);
  checks = $state.raw<readonly CheckView[]>([]);
  /** Undefined until it is known, and null if there is none. */
  dictionary = $state<string | null>();
  /** How many segments were checked, once all are. */
  segments = $state<number>();
  failure = $state<string>();

  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  titleOf(check: CheckId): string {
    return this.checks.find(({ id }) => id === check)?.title ?? '';
  }

  /** Returns a function that stops it, so it can be the whole of an effect. */
  start(projectId: number, documentId: number | undefined): () => void {
    const { api, jobs } = this.#app;
    const ticket = crypto.randomUUID();
    let isWanted = true;
    this.items = [];
    this.segments = this.failure = undefined;
    const stopListening = this.#app.listen((event) => {
      if (event.type !== 'flagged' || event.ticket !== ticket) return;
      this.items = this.items.concat(
        event.segments.flatMap((segment) => segment.findings.map((finding) => ({ ...finding, segment }))),
      );
    });
    const begin = async (): Promise<JobView> => {
      await this.#app.session?.saver.flush();
      ({ checks: this.checks, dictionary: this.dictionary } = await api.getCheckSettings({ projectId }));
      return api.checkProject({ projectId, documentId, ticket });
    };
    const started = Promise.resolve().then(begin);
    jobs.result<'check'>(started).then(
      (result) => {
        if (isWanted && result) this.segments = result.segments;
        else if (isWanted) this.failure = 'The check was cancelled.';
      },
      (error) => isWanted && (this.failure = messageOf(error)),
    );
    return () => {
      isWanted = false;
      stopListening();
      started.then(
        ({ id }) => api.cancelJob({ jobId: id }),
        () => undefined,
      );
    };
  }

  /** Adds a spelling finding's word to the translator's own, which settles it wherever it stands. */
  async addWord({ segment, spans: [{ start, end }], message }: Item, language: string): Promise<void> {
    await this.#app.api.changeOwnWords({ language, add: [plainText(segment.target).slice(start, end)] });
    this.items = this.items.filter((other) => other.message !== message);
  }

  async toggle(item: Item): Promise<void> {
    const dismissed = !item.dismissed;
    await this.#app.api.dismissFinding({ segmentId: item.segment.segmentId, key: item.key, dismissed });
    this.items = this.items.map((other) => (other === item ? { ...item, dismissed } : other));
  }
}
