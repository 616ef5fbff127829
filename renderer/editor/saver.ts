import type { Api, Segment, SegmentView } from '../../electron/workbench/api.ts';
import { turns } from '../app/calls.ts';
import { messageOf } from '../text/format.ts';

const SAVE_AFTER_MS = 250;
const RETRY_AFTER_MS = 3000;

export type SaveState =
  { readonly state: 'saved' | 'saving' } | { readonly state: 'failed'; readonly cause: string };

export type Approval = 'confirmed' | 'reviewed';

type Store = Pick<Api, 'saveSegment' | 'confirmSegment'>;

interface Listener {
  onstate(state: SaveState): void;
  /** A segment is stored, and nothing has been typed in it since. */
  onstored(segment: SegmentView): void;
}

/** Writes typing and confirms to the workbench in the order that they were made, and holds a text until it is stored. */
export class Saver {
  readonly #store: Store;
  readonly #listener: Listener;
  readonly #unsaved = new Map<number, Segment>();
  #failure: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #turns = turns();

  constructor(store: Store, listener: Listener) {
    this.#store = store;
    this.#listener = listener;
  }

  /** Later keys do not put the save off, so unbroken typing is saved too. */
  type(segmentId: number, target: Segment): void {
    this.#unsaved.set(segmentId, target);
    this.#settle();
  }

  /** Saves all typing now. Rejects if any of it is left unsaved; that is tried again until it succeeds. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      let failure: string | undefined;
      for (const [segmentId, target] of [...this.#unsaved]) {
        try {
          this.#stored(await this.#store.saveSegment({ segmentId, target }), target);
        } catch (error) {
          failure = messageOf(error);
        }
      }
      this.#failure = failure;
      if (failure !== undefined) throw new Error(`Your latest typing is not saved. ${failure}`);
    });
  }

  /** As `flush`, for callers that leave a failure to be shown through the reported state. */
  save(): void {
    this.flush().catch(() => undefined);
  }

  holds(segmentId: number): boolean {
    return this.#unsaved.has(segmentId);
  }

  confirm(segmentId: number, target: Segment, status: Approval): Promise<void> {
    const superseded = this.#unsaved.get(segmentId);
    return this.#inTurn(async () => {
      this.#stored(await this.#store.confirmSegment({ segmentId, target, status }), superseded);
    });
  }

  /** Keeps whatever was typed while the write was under way. */
  #stored(segment: SegmentView, written: Segment | undefined): void {
    if ((this.#unsaved.get(segment.id) ?? written) !== written) return;
    this.#unsaved.delete(segment.id);
    this.#listener.onstored(segment);
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    return this.#turns(() => write().finally(() => this.#settle()));
  }

  #settle(): void {
    if (this.#unsaved.size === 0) {
      clearTimeout(this.#timer);
      this.#timer = this.#failure = undefined;
      return this.#listener.onstate({ state: 'saved' });
    }
    const cause = this.#failure;
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.save();
      },
      cause === undefined ? SAVE_AFTER_MS : RETRY_AFTER_MS,
    );
    this.#listener.onstate(cause === undefined ? { state: 'saving' } : { state: 'failed', cause });
  }
}
