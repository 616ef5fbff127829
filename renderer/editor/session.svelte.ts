import { tick } from 'svelte';
import type { Api, GlossaryHit, MemoryMatch, ProjectView, Segment } from '../../electron/workbench/api.ts';
import type { Notices } from '../app/notices.svelte.ts';
import { messageOf } from '../text/format.ts';
import { Outline, type Position } from './outline.ts';
import { replaceAll, type CorrectionsInText } from './prose/edits.ts';
import type { Point, TargetEditor } from './prose/target-editor.ts';
import type { Row } from './row.svelte.ts';
import { Rows } from './rows.svelte.ts';
import { sameRuns } from './runs.ts';
import { Saver, type SaveState } from './saver.ts';
import { TypeAhead, type Step } from './type-ahead.ts';

/** The field that has the keyboard while the cursor is between two segments. */
export interface KeyCatcher {
  focus(): void;
  /** Resolves once no input method is in mid-word. */
  composed(): Promise<void>;
}

function outlineOf({ documents }: ProjectView): Outline {
  return new Outline(documents.map(({ id, progress }) => ({ id, segments: progress.segments })));
}

/** The open project: where the cursor is, and everything that moves it or changes a target. */
export class Session {
  project: ProjectView;
  outline: Outline;
  readonly rows: Rows;
  /** The segment under the cursor. */
  row = $state.raw<Row>();
  hits = $state.raw<readonly GlossaryHit[]>([]);
  /** Undefined until they have been looked up. */
  matches = $state.raw<readonly MemoryMatch[]>();
  /** The corrections that can still be undone. */
  corrections = $state.raw<CorrectionsInText>();
  saveState = $state.raw<SaveState>({ state: 'saved' });

  /** Set by the components, while the editor is on screen. */
  editor: TargetEditor | undefined;
  catcher: KeyCatcher | undefined;
  reveal: ((position: Position) => void) | undefined;

  readonly saver: Saver;
  readonly #api: Api;
  readonly #notices: Notices;
  readonly #typeAhead = new TypeAhead({
    type: (text) => this.editor?.insert([text]),
    hold: () => this.catcher?.focus(),
    ready: () => tick().then(() => this.catcher?.composed()),
    release: () => this.editor?.focus(),
    fail: (error, stranded) => {
      const typed = stranded && ` What you typed next is in no segment; copy it from here: ${stranded}`;
      this.#notices.fail(messageOf(error) + typed);
    },
  });

  constructor(api: Api, notices: Notices, project: ProjectView) {
    this.#api = api;
    this.#notices = notices;
    this.project = $state.raw(project);
    this.outline = $state.raw(outlineOf(project));
    this.rows = new Rows(api);
    this.saver = new Saver(api, {
      onstate: (state) => (this.saveState = state),
      onstored: (segment) => this.rows.at(segment)?.accept(segment),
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
    await this.saver.flush();
  }

  update(project: ProjectView): void {
    const [before, after] = [this.project, project].map(({ documents }) =>
      documents.map(({ id }) => id).join(),
    );
    if (this.row && this.project.suggestions && !project.suggestions) this.row.held = undefined;
    this.project = project;
    if (before === after) return;
    this.outline = outlineOf(project);
    if (this.number > 0) return;
    this.row = undefined;
    this.run(() => this.goToNumber(1));
  }

  edit(row: Row, target: Segment): void {
    row.touched = true;
    row.target = target;
    row.status = target.length > 0 ? 'draft' : 'empty';
    this.saver.type(row.id, target);
  }

  /** Confirms the target as it stands on screen, and only then moves on. */
  confirm(): Promise<void> | undefined {
    const { row } = this;
    const target = this.editor?.content;
    if (!row || !target) return undefined;
    if (row.locked) return this.goToUnconfirmed();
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
    return this.#confirm(row, target);
  }

  async goToUnconfirmed(): Promise<void> {
    if (!this.row) return;
    await this.saver.flush().catch(() => undefined);
    const next = await this.#api.findUnconfirmed({ afterSegmentId: this.row.id });
    if (next) await this.#goTo(next);
    else this.#notices.tell('Every segment is confirmed. The translation is ready to export.');
  }

  goToNumber(number: number): Promise<void> | undefined {
    const position = this.outline.atNumber(number);
    return position && this.#goTo(position);
  }

  showDocument(documentId: number): void {
    const first = this.outline.numberOf({ documentId, index: 0 });
    if (first) this.run(() => this.goToNumber(first));
  }

  /** Moves to a row that was clicked, selecting between the points where the button went down and up. */
  async pick(row: Row, points?: readonly [Point, Point]): Promise<void> {
    await this.#moveTo(row.position);
    await tick();
    if (points) this.editor?.select(...points);
  }

  async findHits(): Promise<void> {
    const { row } = this;
    const hits = row ? await this.#api.findGlossaryHits({ segmentId: row.id }) : [];
    if (this.row === row) this.hits = hits;
  }

  async findMatches(): Promise<void> {
    const { row } = this;
    const matches = row ? await this.#api.findMatches({ segmentId: row.id }) : [];
    if (this.row === row) this.matches = matches;
  }

  /** Takes the best match, or the one after that which the target already is. */
  takeNextMatch(): Promise<void> | undefined {
    const { matches, editor } = this;
    if (!matches) return this.findMatches().then(() => this.matches && this.takeNextMatch());
    const taken = matches.findLastIndex(({ target }) => editor && sameRuns(target, editor.content));
    const next = matches.at(taken + 1) ?? matches.at(0);
    if (next) editor?.apply(replaceAll(next.target));
    return undefined;
  }

  /** Keys that wait behind a confirm were meant for the next segment, so they must not reach this one. */
  #decline(reason: string, advice: string): undefined {
    if (this.#typeAhead.waiting)
      throw new Error(`Segment ${this.number} ${reason}, so it was not confirmed.`);
    this.#notices.tell(advice);
  }

  async #confirm(row: Row, target: Segment): Promise<void> {
    await this.saver.confirm(row.id, target).catch((error) => {
      throw new Error(`Segment ${this.number} was not confirmed, and keeps its text. ${messageOf(error)}`);
    });
    // A click back into the segment can edit it while the confirm is on its way.
    if (row.status === 'confirmed') await this.goToUnconfirmed();
  }

  async #goTo(position: Position): Promise<void> {
    await this.#moveTo(position);
    this.reveal?.(position);
  }

  async #moveTo(position: Position): Promise<void> {
    const row = await this.rows.load(position);
    if (row === this.row) return;
    this.row?.leave();
    this.row = row;
    this.hits = [];
    this.matches = undefined;
    this.saver.save();
    void this.#api.moveCursor({ segmentId: row.id });
  }
}
