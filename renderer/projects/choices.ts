import type { ProjectView } from '../../electron/workbench/api.ts';

/** Where a project's confirms go, and what models may do in it. With no `memoryId`, it gets a new memory. */
export interface Choices {
  memoryId: ProjectView['memory']['id'] | null;
  /** The SRX file that splits its sentences, if any. */
  rulesId: number | null;
  suggestions: boolean;
  learning: boolean;
}
