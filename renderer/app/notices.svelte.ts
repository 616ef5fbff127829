import { messageOf } from '../text/format.ts';

const SHOWN_MS = 5000;

export interface Notice {
  readonly text: string;
  readonly failed: boolean;
}

/** News goes away by itself. A failure stays until it is dismissed. */
export class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  tell(text: string): void {
    const notice = this.#add({ text, failed: false });
    setTimeout(() => this.dismiss(notice), SHOWN_MS);
  }

  fail(error: unknown): void {
    this.#add({ text: messageOf(error), failed: true });
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  #add(notice: Notice): Notice {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice];
    return notice;
  }
}
