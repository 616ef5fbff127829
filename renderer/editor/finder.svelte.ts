import type { Api, Excerpt, Search, SegmentFilter } from '../../electron/workbench/api.ts';
import { messageOf } from '../text/format.ts';
import type { Position } from './outline.ts';
import type { Session } from './session.svelte.ts';

type Choices = { -readonly [Name in 'side' | 'state' | 'origin' | 'trait']?: SegmentFilter[Name] };

/** What the find bar says, and the filter that comes of it. Segments stay shown as they are edited. */
export class Finder {
  mode = $state<'find' | 'replace'>();
  search = $state({ text: '', regex: false, matchCase: false, wholeWords: false });
  choices = $state<Choices>({});
  replacement = $state('');
  /** Segments that another panel has asked to be shown. */
  listed = $state.raw<{ readonly label: string; readonly segmentIds: readonly number[] }>();
  /** The filter that the grid follows. */
  applied = $state.raw<SegmentFilter>();
  /** Why it does not follow the bar. */
  fault = $state<string>();

  readonly #api: Api;
  readonly #session: Session;
  #asked = 0;

  constructor(api: Api, session: Session) {
    this.#api = api;
    this.#session = session;
  }

  /** Undefined if it would let everything pass. */
  get filter(): SegmentFilter | undefined {
    const { side, ...choices } = this.choices;
    const search: Search | undefined = this.search.text ? { ...this.search } : undefined;
    const filter = { ...choices, search, segmentIds: this.listed?.segmentIds };
    if (Object.values(filter).every((value) => value === undefined)) return undefined;
    return { ...filter, side: this.mode === 'replace' ? 'target' : side };
  }

  list(label: string, segmentIds: readonly number[]): void {
    this.reset();
    this.mode = 'find';
    this.listed = { label, segmentIds };
    this.#session.run(() => this.apply());
  }

  /** Empties and hides the bar, and leaves the grid to the caller. */
  reset(): void {
    this.#asked++;
    this.mode = this.listed = this.applied = this.fault = undefined;
    this.search.text = '';
    this.choices = {};
  }

  close(): void {
    this.reset();
    this.#session.run(() => this.#session.narrowTo(undefined));
  }

  /** As a step of the session, makes the grid follow the bar. */
  async apply(): Promise<void> {
    const [asked, filter] = [++this.#asked, this.filter];
    await this.#session.saver.flush().catch(() => undefined);
    let excerpts: Excerpt[] | undefined;
    try {
      excerpts = filter && (await this.#find(filter));
    } catch (error) {
      if (asked === this.#asked) this.fault = messageOf(error);
      return;
    }
    if (asked !== this.#asked) return;
    this.applied = filter;
    this.fault = undefined;
    await this.#session.narrowTo(excerpts);
  }

  /** For when segments have moved. A filter that fails now is given up. */
  async findAgain(): Promise<Excerpt[] | undefined> {
    return this.applied && this.#find(this.applied).catch(() => void this.reset());
  }

  /** Among the segments that are shown, after the cursor and then round to the start. */
  async nextUnconfirmed(): Promise<Position | undefined> {
    const { outline, number } = this.#session;
    const open = (await this.#find({ state: 'unconfirmed' }))
      .flatMap(({ documentId, indexes }) => indexes.map((index) => ({ documentId, index })))
      .filter((position) => outline.lineOf(position) !== undefined);
    return open.find((position) => (outline.numberOf(position) ?? 0) > number) ?? open.at(0);
  }

  #find(filter: SegmentFilter): Promise<Excerpt[]> {
    return this.#api.filterSegments({ projectId: this.#session.project.id, filter });
  }
}
