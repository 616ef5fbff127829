import { tick } from 'svelte';
import type { Api, Excerpt, GlossaryHit, ProjectView, Segment } from '../../electron/workbench/api.ts';
import type { Notices } from '../app/notices.svelte.ts';
import { ghostOf } from '../suggestions/ghost.ts';
import { isMissed } from '../suggestions/rest.ts';
import { messageOf } from '../text/format.ts';
import { Finder } from './finder.svelte.ts';
import { Outline, type Extent, type Position } from './outline.ts';
import type { CorrectionsInText } from './prose/edits.ts';
import type { Point, TargetEditor } from './prose/target-editor.ts';
import type { Row } from './row.svelte.ts';
import { Rows } from './rows.svelte.ts';
import { sameRuns } from './runs.ts';
import { Saver, type Approval, type SaveState } from './saver.ts';
import { Selection } from './selection.svelte.ts';
import { TypeAhead, type Step } from './type-ahead.ts';

/** The field that has the keyboard while the cursor is between two segments. */
export interface KeyCatcher {
  focus(): void;
  /** Resolves once no input method is in mid-word. */
  composed(): Promise<void>;
}

const PATIENCE_MS = 300;

export type DockTab = 'checks' | 'comments' | 'history' | 'files';

function extentsOf({ documents }: ProjectView): Extent[] {
  return documents.map(({ id, progress }) => ({ id, segments: progress.segments }));
}

/** The find bar and the comment box keep the keyboard while the cursor moves. */
function isInOwnField(): boolean {
  return Boolean(document.activeElement?.closest('[data-own-keys]'));
}

/** The open project: where the cursor is, and everything that moves it or changes a target. */
export class Session {
  project: ProjectView;
  outline: Outline;
  readonly rows: Rows;
  readonly finder: Finder;
  readonly selection = new Selection();
  /** The tab that is open at the foot of the side panel. */
  dock = $state<DockTab>();
  /** The segment under the cursor. There is none while no segment is shown. */
  row = $state.raw<Row>();
  hits = $state.raw<readonly GlossaryHit[]>([]);
  /** The corrections that can still be undone. */
  corrections = $state.raw<CorrectionsInText>();
  /** A change to many segments is taking a while. */
  working = $state(false);
  saveState = $state.raw<SaveState>({ state: 'saved' });

  /** Set by the components, while the editor is on screen. */
  editor: TargetEditor | undefined;
  catcher: KeyCatcher | undefined;
  reveal: ((position: Position) => void) | undefined;
  saveComment: (() => Promise<void>) | undefined;

  readonly saver: Saver;
  readonly #api: Api;
  readonly #notices: Notices;
  /** What the outline was made from. */
  #extents: Extent[];
  /** Where the cursor was when a filter left nothing to show. */
  #lastNumber = 1;
  #refreshing: Promise<unknown> = Promise.resolve();
  readonly #typeAhead = new TypeAhead({
    type: (text) => this.editor?.insert([text]),
    hold: () => isInOwnField() || this.catcher?.focus(),
    ready: () => tick().then(() => this.catcher?.composed()),
    release: () => isInOwnField() || this.editor?.focus(),
    fail: (error, stranded) => {
      const typed = stranded && ` What you typed next is in no segment; copy it from here: ${stranded}`;
      this.#notices.fail(messageOf(error) + typed);
    },
  });

  constructor(api: Api, notices: Notices, project: ProjectView) {
    this.#api = api;
    this.#notices = notices;
    this.project = $state.raw(project);
    this.#extents = extentsOf(project);
    this.outline = $state.raw(new Outline(this.#extents));
    this.rows = new Rows(api, (id) => this.saver.holds(id));
    this.finder = new Finder(api, this);
    this.saver = new Saver(api, {
      onstate: (state) => (this.saveState = state),
      onstored: (segment) => this.rows.accept(segment),
    });
  }

  get busy(): boolean {
    return this.#typeAhead.busy;
  }

  get number(): number {
    return (this.row && this.outline.numberOf(this.row.position)) ?? 0;
  }

  async start(cursor: Position | null): Promise<void> {
    if (cursor) await this.#moveTo(cursor);
  }

  /** Runs a step in its turn among the keys pressed, then puts the keyboard in the active segment. */
  run(step: Step): void {
    this.#typeAhead.run(step);
  }

  /** Resolves once every key that was pressed has reached its segment. */
  idle(): Promise<void> {
    return this.#typeAhead.idle();
  }

  async flush(): Promise<void> {
    await this.idle();
    await Promise.all([this.saver.flush(), this.saveComment?.()]);
  }

  update(project: ProjectView): void {
    if (this.row && this.project.suggestions && !project.suggestions) this.row.held = undefined;
    this.project = project;
    if (this.#fits) return;
    if (!project.documents.some(({ id }) => id === this.row?.position.documentId)) this.row = undefined;
    this.run(() => this.#fit());
  }

  /** Takes up changes that were not typed here. */
  refresh(segmentIds: readonly number[]): void {
    const [row, edition] = [this.row, this.row?.edition];
    const refreshed = this.rows.refresh(segmentIds).then(() => {
      // The editor that had the keyboard has been replaced.
      if (row?.edition !== edition && document.activeElement === document.body) this.run(() => tick());
    });
    this.#refreshing = Promise.allSettled([this.#refreshing, refreshed]).then(() => undefined);
  }

  /** For a step that has the workbench change segments: saves the typing first, and resolves once the grid shows it. */
  async change<T>(ask: (api: Api, projectId: number) => Promise<T>): Promise<T> {
    await this.saver.flush();
    const timer = setTimeout(() => (this.working = true), PATIENCE_MS);
    const outcome = await ask(this.#api, this.project.id).finally(() => {
      clearTimeout(timer);
      this.working = false;
    });
    await this.#refreshing;
    await this.#fit();
    if (this.row?.touched) this.row.renew();
    return outcome;
  }

  edit(row: Row, target: Segment): void {
    row.touched = true;
    row.target = target;
    row.status = target.length > 0 ? 'draft' : 'empty';
    this.selection.clear();
    this.saver.type(row.id, target);
  }

  /** Confirms the target as it stands on screen, and only then moves on. */
  confirm(status: Approval): Promise<void> | undefined {
    const { row } = this;
    const target = this.editor?.content;
    if (!row || !target) return undefined;
    if (row.locked) return this.#goOn(status);
    if (target.length === 0)
      return this.#decline(
        'is empty',
        'There is nothing to confirm yet. Type a translation, or copy the source.',
      );
    if (row.unread)
      return this.#decline(
        'has a new suggestion',
        'The suggestion has just changed. Read it, then confirm again.',
      );
    return this.#confirm(row, target, status);
  }

  async goToUnconfirmed(): Promise<void> {
    if (!this.row) return;
    await this.saver.flush().catch(() => undefined);
    const isFiltered = this.finder.applied !== undefined;
    const next = isFiltered
      ? await this.finder.nextUnconfirmed()
      : await this.#api.findUnconfirmed({ afterSegmentId: this.row.id });
    if (next) await this.goTo(next);
    else if (isFiltered) this.#notices.tell('Every segment that the filter shows is confirmed.');
    else this.#notices.tell('Every segment is confirmed. The translation is ready to export.');
  }

  /** Ends a filter that hides the segment. */
  async goTo(position: Position): Promise<void> {
    if (this.outline.lineOf(position) === undefined) {
      this.finder.reset();
      this.outline = new Outline(this.#extents);
      await tick();
    }
    this.selection.clear();
    await this.#moveTo(position);
    this.reveal?.(position);
  }

  goToNumber(number: number | undefined): Promise<void> | undefined {
    const position = this.outline.atNumber(number ?? 0);
    return position && this.goTo(position);
  }

  /** To the next or the previous segment that is shown. */
  goBy(direction: -1 | 1): Promise<void> | undefined {
    return this.goToNumber(this.outline.beside(this.number, direction));
  }

  /** Moves the cursor, and selects all that is shown from where the selection began. */
  async selectTo(number: number | undefined): Promise<void> {
    const position = this.outline.atNumber(number ?? 0);
    if (!number || !position) return;
    this.selection.extend(this.outline.shown, this.number, number);
    await this.#moveTo(position);
    this.reveal?.(position);
  }

  showDocument(documentId: number): void {
    this.run(() => this.goToNumber(this.outline.numberOf({ documentId, index: 0 })));
  }

  showSegment(segmentId: number): void {
    this.run(async () => {
      const place = await this.#api.locateSegment({ segmentId });
      if (place) await this.goTo(place);
    });
  }

  /** Filters the grid to a list of segments, which `label` names. */
  showOnly(label: string, segmentIds: readonly number[]): void {
    this.finder.list(label, segmentIds);
  }

  /** Shows these segments, or all. The cursor stays if it can, or else goes to the nearest of them. */
  async narrowTo(excerpts: readonly Excerpt[] | undefined): Promise<void> {
    const outline = new Outline(this.#extents, excerpts);
    this.#lastNumber = Math.min(this.number || this.#lastNumber, outline.segments);
    const number = outline.beside(this.#lastNumber - 1, 1) ?? outline.beside(this.#lastNumber, -1);
    const position = outline.atNumber(number ?? 0);
    if (position) await this.#moveTo(position);
    else this.#leave();
    this.selection.clear();
    this.outline = outline;
    await tick();
    if (position) this.reveal?.(position);
  }

  /** Moves to a row that was clicked, selecting between the points where the button went down and up. */
  async pick(row: Row, points?: readonly [Point, Point]): Promise<void> {
    this.selection.clear();
    await this.#moveTo(row.position);
    await tick();
    if (points) this.editor?.select(...points);
  }

  async findHits(): Promise<void> {
    const { row } = this;
    const hits = row ? await this.#api.findGlossaryHits({ segmentId: row.id }) : [];
    if (this.row === row) this.hits = hits;
  }

  /** Keys that wait behind a confirm were meant for the next segment, so they must not reach this one. */
  #decline(reason: string, advice: string): undefined {
    if (this.#typeAhead.waiting)
      throw new Error(`Segment ${this.number} ${reason}, so it was not confirmed.`);
    this.#notices.tell(advice);
  }

  async #confirm(row: Row, target: Segment, status: Approval): Promise<void> {
    const isCutShort = this.editor && isMissed(ghostOf(this.editor.state));
    // Asked at once, so that the two answers come together.
    const upcoming =
      this.#skipsConfirmed(status) && this.#api.findUnconfirmed({ afterSegmentId: row.id }).catch(() => null);
    await this.saver.confirm(row.id, target, status).catch((error) => {
      throw new Error(`Segment ${this.number} was not confirmed, and keeps its text. ${messageOf(error)}`);
    });
    // A click back into the segment can edit it while the confirm is on its way.
    if (row.status === 'draft' || row.status === 'empty') return;
    // Refusing instead would send a touch typist's next sentence into this segment.
    if (isCutShort)
      this.#notices.tell(
        `Segment ${this.number} was confirmed as typed, without the violet completion. Undo goes back to it.`,
      );
    const next = await upcoming;
    // Keys that are waiting must find the text that a repeat has just been given.
    if (next && sameRuns(this.rows.byId(next.segmentId)?.source ?? [], row.source))
      await this.rows.refresh([next.segmentId]);
    await (next && next.segmentId !== row.id ? this.goTo(next) : this.#goOn(status));
    if (this.row === row && !this.saver.holds(row.id)) row.renew();
  }

  /** A reviewer reads every segment, and so does someone who has filtered them. */
  #skipsConfirmed(status: Approval): boolean {
    return status === 'confirmed' && !this.finder.applied;
  }

  async #goOn(status: Approval): Promise<void> {
    if (this.#skipsConfirmed(status)) return this.goToUnconfirmed();
    const moving = this.goBy(1);
    return moving ?? this.#notices.tell(`That was the last segment${this.finder.applied ? ' shown' : ''}.`);
  }

  get #fits(): boolean {
    return JSON.stringify(extentsOf(this.project)) === JSON.stringify(this.#extents);
  }

  /** Takes up added and removed documents, splits and merges. */
  async #fit(): Promise<void> {
    if (this.#fits) return;
    const place = this.row && (await this.#api.locateSegment({ segmentId: this.row.id }));
    const excerpts = await this.finder.findAgain();
    this.#lastNumber = this.number || 1;
    this.#extents = extentsOf(this.project);
    if (place && this.row) this.row.position = place;
    else this.#leave();
    this.outline = new Outline(this.#extents, excerpts);
    this.rows.expirePages();
    await this.narrowTo(excerpts);
  }

  #leave(): void {
    this.row?.leave();
    this.row = undefined;
    this.hits = [];
    this.saver.save();
  }

  async #moveTo(position: Position): Promise<void> {
    const row = await this.rows.load(position);
    if (row === this.row) return;
    this.#leave();
    this.row = row;
    void this.#api.moveCursor({ segmentId: row.id });
  }
}
