import type { Segment } from '../formats/segment.ts';
import type { LanguagePair } from '../../native-engine/text/languages.ts';
import type { Suggestion } from './suggestions/suggestion.ts';
import type * as V from './views.ts';

export type { Run, Segment, Tag } from '../formats/segment.ts';
export type { LanguagePair } from '../../native-engine/text/languages.ts';
export type { Span } from '../../native-engine/text/span.ts';
export type { Suggestion } from './suggestions/suggestion.ts';
export type * from './views.ts';

/** A model that can be downloaded. */
export interface ModelOffer {
  /** What `downloadModel` takes. */
  readonly id: string;
}

/**
 * Every call takes one object, which is validated, and rejects with one line for the translator to read.
 * Paths are absolute; they come from the shell's dialogs and from dropped files.
 * A call that gives a job returns at once; `job` events follow, and the last holds the outcome.
 *
 * These signatures are about to be derived from the feature files, unchanged.
 */
export interface Api {
  /** Most recently opened first. */
  listProjects(): Promise<V.ProjectView[]>;
  /** The project that was open when the app last quit. */
  getLastProject(): Promise<number | null>;
  /** Starts suggesting. `cursor` is where the translator left off; null only if there are no segments. */
  openProject(input: { projectId: number }): Promise<{ project: V.ProjectView; cursor: V.Place | null }>;
  /** Call on going back to the project list, not on quitting. */
  closeProject(): Promise<void>;
  renameProject(input: { projectId: number; name: string }): Promise<void>;
  chooseModel(input: { projectId: number; model: string | null }): Promise<void>;
  deleteProject(input: { projectId: number }): Promise<void>;

  /** The extensions, without dots, that file dialogs should offer. */
  listFileTypes(): Promise<{ documents: string[]; glossaries: string[] }>;
  /** The languages that the first bilingual file among these declares, to fill in the new project's form. */
  readLanguages(input: { paths: string[] }): Promise<Partial<LanguagePair>>;
  /** The name defaults to the first file's. The job fails, and makes no project, if no file can be read. */
  createProject(input: { name?: string; from: string; to: string; paths: string[] }): Promise<V.JobView>;
  addDocuments(input: { projectId: number; paths: string[] }): Promise<V.JobView>;
  removeDocument(input: { documentId: number }): Promise<void>;

  /** A page of at most 1,000 segments. A document has `progress.segments` of them. */
  listSegments(input: { documentId: number; start: number; count: number }): Promise<V.SegmentView[]>;
  /** Makes the segment a draft, or empty. Call as the translator types. */
  saveSegment(input: { segmentId: number; target: Segment }): Promise<V.SegmentView>;
  /** On disk when it resolves. The origin is `machine` if the target is the suggestion as it stood. */
  confirmSegment(input: { segmentId: number; target: Segment }): Promise<V.SegmentView>;
  /** Remembers the place, and puts that segment's suggestion ahead of all others. */
  moveCursor(input: { segmentId: number }): Promise<void>;
  /** The next segment that is neither confirmed nor locked, through all documents and round to the start. */
  findUnconfirmed(input: { afterSegmentId: number }): Promise<V.Place | null>;

  /** Those that are ready, for at most 1,000 segments. `suggestions` events announce the others. */
  listSuggestions(input: { segmentIds: number[] }): Promise<{ segmentId: number; suggestion: Suggestion }[]>;
  findGlossaryHits(input: { segmentId: number }): Promise<V.GlossaryHit[]>;
  getEngineStatus(): Promise<V.EngineStatus>;
  retryEngine(): Promise<void>;

  /** Loads a CSV or TSV file and attaches it. Loading the same path again reloads it. */
  loadGlossary(input: { projectId: number; path: string }): Promise<V.GlossaryView>;
  reloadGlossary(input: { glossaryId: number }): Promise<V.GlossaryView>;
  removeGlossary(input: { projectId: number; glossaryId: number }): Promise<void>;
  listGlossaryEntries(input: {
    glossaryId: number;
    start: number;
    count: number;
  }): Promise<V.GlossaryEntryView[]>;

  /** `path` is the destination to propose in the save dialog. */
  summariseExport(input: { documentId: number }): Promise<V.ExportSummary & { path: string }>;
  /** `rest` is for segments with no target: keep the `source` (bilingual targets stay empty), or use `suggestions`, as drafts. */
  exportDocument(input: {
    documentId: number;
    path: string;
    rest: 'source' | 'suggestions';
  }): Promise<V.JobView>;

  /** All installed models, or those that suit a pair. */
  listModels(input?: LanguagePair): Promise<V.ModelView[]>;
  /** Best first. Needs no network. */
  listModelOffers(input: LanguagePair): Promise<ModelOffer[]>;
  downloadModel(input: { id: string }): Promise<V.JobView>;
  /** From a folder or a zip. */
  importModel(input: { path: string }): Promise<V.JobView>;
  removeModel(input: { name: string }): Promise<void>;

  /** Those still running. */
  listJobs(): Promise<V.JobView[]>;
  cancelJob(input: { jobId: number }): Promise<void>;

  getSettings(): Promise<V.Settings>;
  changeSettings(input: Partial<V.Settings>): Promise<V.Settings>;
}
