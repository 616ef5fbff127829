import type { LanguagePair } from '../../native-engine/text/languages.ts';
import type { ChecksEvent, ChecksResult } from './checks/views.ts';
import type { EditingEvent } from './editing/views.ts';
import type { ExchangeResult } from './exchange/views.ts';
import type { GlossaryEvent, GlossaryResult, GlossaryView } from './glossary/views.ts';
import type { MemoryEvent, MemoryResult } from './memory/views.ts';
import type { ProjectsResult } from './projects/views.ts';
import type { Settings } from './settings.ts';
import type { LearningStatus, RetrainingReport, RetrainingView } from './learning/views.ts';
import type { ModelOffer as CatalogueOffer } from './models/catalogue.ts';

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

export type * from './checks/views.ts';
export type * from './editing/views.ts';
export type * from './exchange/views.ts';
export type * from './glossary/views.ts';
export type * from './projects/views.ts';
export type { Settings };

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

export type JobResult =
  /** `problems` has one line for each file that was left out, naming it and the cause. */
  | {
      readonly kind: 'import';
      readonly projectId: number;
      readonly problems: readonly string[];
      /** The packages among the files that bring memories. */
      readonly memoryPackages: readonly string[];
    }
  | { readonly kind: 'model'; readonly model: string }
  | ChecksResult
  | ExchangeResult
  | GlossaryResult
  | MemoryResult
  | ProjectsResult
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
  | ChecksEvent
  | EditingEvent
  | GlossaryEvent
  | MemoryEvent
  | { readonly type: 'learning'; readonly status: LearningStatus }
  /** Null once it is finished or cancelled. */
  | { readonly type: 'retraining'; readonly memoryId: number; readonly retraining: RetrainingView | null }
  | { readonly type: 'settings'; readonly settings: Settings };
