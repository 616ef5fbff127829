import { Matcher, type Matched, type MatchOrder } from './matcher.ts';
import type { LayoutOrder } from './preview/layout.ts';
import type { Update, UpdateOrder } from './update/plan.ts';
import type { Layout, UpdateSummary } from './views.ts';

/** What goes through whole documents, and so may take long. */
export class ProjectService {
  #matcher: Matcher | undefined;

  /** Resolves to the number of segments to match. */
  async openMatching(order: MatchOrder): Promise<number> {
    this.#matcher = new Matcher(order);
    return this.#matcher.segments.length;
  }

  async matches(start: number, end: number): Promise<Matched[]> {
    return this.#matcher?.part(start, end) ?? [];
  }

  async planUpdate(order: UpdateOrder): Promise<Update> {
    return (await import('./update/plan.ts')).planUpdate(order);
  }

  async summariseUpdate(order: UpdateOrder): Promise<UpdateSummary> {
    return (await this.planUpdate(order)).summary;
  }

  async layOut(order: LayoutOrder): Promise<Layout> {
    return (await import('./preview/layout.ts')).layOut(order);
  }
}
