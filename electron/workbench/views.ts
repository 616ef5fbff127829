import type { GlossaryEntry } from '../formats/glossary/entry.ts';
import type { Segment } from '../formats/segment.ts';
import type { LanguagePair } from '../../native-engine/text/languages.ts';
import type { Span } from '../../native-engine/text/span.ts';
import type { LearningStatus, RetrainingReport, RetrainingView } from './learning/views.ts';
import type { MemoryImport } from './memory/views.ts';
import type { ModelOffer as CatalogueOffer } from './models/catalogue.ts';

export type SegmentStatus = 'empty' | 'draft' | 'confirmed';

/** `machine` and `memory` are suggestions confirmed as they stood; `imported` came in a bilingual file and is untouched. */
export type Origin = 'typed' | 'machine' | 'memory' | 'imported';

/** Words are counted in the source. Locked segments count as confirmed, since nothing is left to do in them. */
export interface Progress {
  readonly segments: number;
  readonly confirmed: number;
  readonly drafts: number;
  readonly words: number;
  readonly confirmedWords: number;
}

export interface DocumentView {
  readonly id: number;
  readonly name: string;
  readonly format: string;
  readonly bilingual: boolean;
  readonly progress: Progress;
}

export interface GlossaryView {
  readonly id: number;
  readonly name: string;
  /** The file that it was loaded from. */
  readonly path: string;
  readonly entries: number;
}

export interface ProjectView extends LanguagePair {
  readonly id: number;
  readonly name: string;
  /** The chosen model's name. With none, any installed model that suits the pair is used. */
  readonly model: string | null;
  /** Where its confirms go. An `own` memory was made for it and holds nothing else, so it is deleted with it. */
  readonly memory: { readonly id: number; readonly name: string; readonly own: boolean };
  /** Off, no model runs for this project, not even to learn. Memory matches still show. */
  readonly suggestions: boolean;
  /** Off, it gets the base model's own suggestions, and no model is trained on what it confirms. */
  readonly learning: boolean;
  readonly documents: readonly DocumentView[];
  /** The first has priority. */
  readonly glossaries: readonly GlossaryView[];
  readonly progress: Progress;
  /** Milliseconds since 1970. */
  readonly openedAt: number;
}

/** Where a segment is. `index` counts from 0 in its document. */
export interface Place {
  readonly segmentId: number;
  readonly documentId: number;
  readonly index: number;
}

export interface SegmentView {
  readonly id: number;
  readonly documentId: number;
  readonly index: number;
  readonly source: Segment;
  /** Never a suggestion that the translator has not edited or confirmed. */
  readonly target: Segment;
  readonly status: SegmentStatus;
  readonly origin: Origin | null;
  readonly locked: boolean;
  readonly note: string | null;
}

export type GlossaryEntryView = GlossaryEntry;

/** An entry found in a source. The span is in the source's plain text. */
export interface GlossaryHit extends GlossaryEntryView, Span {}

export interface ModelView {
  readonly name: string;
  /** Empty when the model does not say. */
  readonly pairs: readonly LanguagePair[];
  readonly bytes: number;
}

export interface ModelOffer extends CatalogueOffer {
  readonly installed: boolean;
  /** Part of it has been downloaded. */
  readonly begun: boolean;
}

/** What supplies suggestions to the open project. */
export type EngineStatus =
  | { readonly state: 'closed' }
  | { readonly state: 'no-model' }
  /** The project's switch for suggestions is off. */
  | { readonly state: 'off' }
  | { readonly state: 'loading'; readonly model: string }
  /** `waiting` is the number of different sources that are still to be translated. */
  | {
      readonly state: 'ready';
      readonly model: string;
      readonly device: 'cpu' | 'gpu';
      readonly waiting: number;
    }
  | { readonly state: 'failed'; readonly model: string; readonly cause: string };

/** A document's segments by what an export would do with them. Each is counted once. */
export interface ExportSummary {
  /** Locked segments included. */
  readonly confirmed: number;
  readonly drafts: number;
  /** No target, but a suggestion is waiting. */
  readonly suggested: number;
  readonly empty: number;
}

export type JobResult =
  /** `problems` has one line for each file that was left out, naming it and the cause. */
  | { readonly kind: 'import'; readonly projectId: number; readonly problems: readonly string[] }
  /** `summary.suggested` is the number of suggestions that were written. */
  | { readonly kind: 'export'; readonly path: string; readonly summary: ExportSummary }
  | { readonly kind: 'model'; readonly model: string }
  | ({ readonly kind: 'memory'; readonly memoryId: number } & MemoryImport)
  | { readonly kind: 'retrain'; readonly memoryId: number; readonly report: RetrainingReport };

export type JobOutcome =
  | { readonly state: 'running' | 'cancelled' }
  | { readonly state: 'done'; readonly result: JobResult }
  | { readonly state: 'failed'; readonly cause: string };

export type JobView = JobOutcome & {
  readonly id: number;
  readonly kind: JobResult['kind'];
  /** The file, project, memory or model that the job is about. */
  readonly subject: string;
  /** The existing project that it works on. */
  readonly projectId?: number;
  /** The memory that it works on. */
  readonly memoryId?: number;
  /** What is being done now, as a short phrase. */
  readonly step: string;
  /** From 0 to 1, or null when it cannot be told. */
  readonly fraction: number | null;
};

export interface Settings {
  readonly device: 'auto' | 'cpu' | 'gpu';
  readonly theme: 'system' | 'light' | 'dark';
}

export type WorkbenchEvent =
  /** A project was created, or its name, model, memory, switches, documents, glossaries or progress changed. */
  | { readonly type: 'project'; readonly project: ProjectView }
  | { readonly type: 'projectDeleted'; readonly projectId: number }
  /** A job started, advanced or ended. */
  | { readonly type: 'job'; readonly job: JobView }
  | { readonly type: 'engine'; readonly status: EngineStatus }
  /** These segments of the open project now have a suggestion, or a newer one. */
  | { readonly type: 'suggestions'; readonly segmentIds: readonly number[] }
  /** The model, the memory or a glossary changed, so suggestions, matches and glossary hits fetched earlier are void. */
  | { readonly type: 'suggestionsStale' }
  /** A model was added or removed. */
  | { readonly type: 'models' }
  /** This memory was made, renamed or deleted, or its entries, projects or versions changed. */
  | { readonly type: 'memory'; readonly memoryId: number }
  | { readonly type: 'learning'; readonly status: LearningStatus }
  /** Null once it is finished or cancelled. */
  | { readonly type: 'retraining'; readonly memoryId: number; readonly retraining: RetrainingView | null }
  | { readonly type: 'settings'; readonly settings: Settings };
