import { FIRST } from './migrations/1-first.ts';
import { GLOSSARIES } from './migrations/2-glossaries.ts';
import { MEMORIES } from './migrations/3-memories.ts';
import { EDITING } from './migrations/4-editing.ts';
import { CHECKS } from './migrations/5-checks.ts';
import { SEGMENTATION } from './migrations/6-segmentation.ts';
import { PROJECTS } from './migrations/7-projects.ts';

/**
 * Step n takes a database from version n to n + 1. A step that has been released never changes: add another.
 * Segments are JSON arrays of runs, and times are milliseconds since 1970. Ids are never reused.
 */
export const MIGRATIONS: readonly string[] = [
  FIRST,
  GLOSSARIES,
  MEMORIES,
  EDITING,
  CHECKS,
  SEGMENTATION,
  PROJECTS,
];
