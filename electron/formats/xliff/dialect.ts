import type { Change } from '../change.ts';
import type { XmlElement } from '../xml/document.ts';
import type { Splicer } from '../xml/splicer.ts';
import type { InlineRules } from './inline.ts';
import type { Output } from './output.ts';
import type { Passage, Status } from './passage.ts';
import type { TransUnit } from './trans-unit.ts';

/** A `trans-unit` that is about to be written, for its dialect to fill in. */
export interface Rewrite {
  readonly transUnit: TransUnit;
  /** For each of its passages that has text, changed or not. */
  readonly changes: ReadonlyMap<Passage, Change>;
  /** Edits to its markup that hold only where it is copied into the target. */
  readonly copies: Splicer;
  readonly attributes: Record<string, string | undefined>;
  readonly targetAttributes: Record<string, string | undefined>;
  /** What goes around the content of a passage's target. */
  readonly wrappers: Map<Passage, (content: string) => string>;
  /** New elements, on either side of the target. */
  readonly before: string[];
  readonly after: string[];
}

export interface Recorder {
  record(rewrite: Rewrite): void;
  finish?(): void;
}

/** Where one tool's XLIFF 1.2 keeps states, locks and comments. */
export interface Dialect extends InlineRules {
  readonly name: string;
  /** Whether a `trans-unit` holds markup that the tool never shows. */
  isStructure?(transUnit: XmlElement): boolean;
  /** Gives the status of each of its segments, where `plain` is what XLIFF itself says of it. */
  read(transUnit: XmlElement, plain: Status): (segment: Pick<Passage, 'source' | 'target'>) => Status;
  /** One for each writing of the file. */
  recorder(output: Output): Recorder;
}
