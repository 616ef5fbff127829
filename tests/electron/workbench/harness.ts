import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { formatTagged, parseTagged } from '../../../electron/formats/notation.ts';
import type { JobView, WorkbenchEvent } from '../../../electron/workbench/api.ts';
import { readDocument } from '../../../electron/workbench/documents/read.ts';
import { openWorkbench, type WorkbenchOptions } from '../../../electron/workbench/workbench.ts';
import { forkNode } from '../../../native-engine/service/child.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

export const RESOURCES = join(import.meta.dirname, '../../../resources');
export const EN_DE = { from: 'en', to: 'de' };

const DICTIONARY = { The: 'Das', house: 'Haus', is: 'ist', red: 'rot', old: 'alt', Hamelin: 'Hamelin' };

export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 90_000, interval: 10 });

export function file(name: string, content: string | Uint8Array) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** Whether any file in the data folder, other than the base models, holds the text. */
export const holds = (home: string, text: string) =>
  readdirSync(home, { withFileTypes: true, recursive: true }).some(
    (entry) =>
      entry.isFile() &&
      !/[\\/](models|cache)[\\/]/.test(entry.parentPath.slice(home.length)) &&
      readFileSync(join(entry.parentPath, entry.name)).includes(text),
  );

/** Starts real processes and notes each request. `intercept` may return true to swallow one. */
export function watched(intercept?: (request, child) => unknown) {
  const requests = [];
  const launcher = (script: string) => {
    const child = forkNode(script);
    const post = (message) => {
      requests.push({ method: message.m, args: message.a });
      if (!intercept?.(requests.at(-1), child)) child.post(message);
    };
    return { ...child, post };
  };
  /** The arguments of each call so far. */
  const calls = (name: string) => requests.filter(({ method }) => method === name).map(({ args }) => args);
  return { launcher, calls };
}

export const xliff = (units: string, from = 'en', to = 'de') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="${from}" target-language="${to}"><body>
${units}
</body></file></xliff>`;

export async function sourcesIn(path: string) {
  const { units } = await readDocument(path, readFileSync(path), 'en');
  return units.flatMap((unit) => unit.sentences.map(({ source }) => formatTagged(source)));
}

/** A workbench that is closed when the test ends, with shorthands for what most tests do. */
export async function bench(options: Partial<WorkbenchOptions> = {}) {
  const home = options.home ?? scratch();
  const { api, onEvent, close } = await openWorkbench({ ...options, home });
  onTestFinished(close);
  const events: WorkbenchEvent[] = [];
  onEvent((event) => events.push(event));

  const ended = async (started: Promise<JobView> | JobView) => {
    const { id } = await started;
    const jobs = () => events.flatMap((event) => (event.type === 'job' ? event.job : []));
    return until(() => jobs().find((job) => job.id === id && job.state !== 'running'));
  };
  const done = async (started: Promise<JobView> | JobView) => {
    const job = await ended(started);
    if (job.state !== 'done') throw new Error(job.state === 'failed' ? job.cause : job.state);
    return job.result;
  };
  const open = async (...paths: string[]) => {
    const { projectId } = await done(api.createProject({ ...EN_DE, paths }));
    const { project } = await api.openProject({ projectId });
    const documentId = project.documents[0].id;
    const segments = await api.listSegments({ documentId, start: 0, count: 1000 });
    return {
      projectId,
      documentId,
      project,
      segments,
      memoryId: project.memory.id,
      ids: segments.map(({ id }) => id),
    };
  };
  const addModel = (pair = EN_DE) => {
    const path = writeTinyModel(join(scratch(), `tiny-${pair.from}-${pair.to}`), {
      dictionary: DICTIONARY,
      ...pair,
    });
    return done(api.importModel({ path }));
  };
  const idle = () =>
    until(async () => {
      const status = await api.getEngineStatus();
      expect(status).not.toHaveProperty('cause');
      return status.state === 'ready' && status.waiting === 0;
    });
  const confirm = (segmentId: number, target: string) =>
    api.confirmSegment({ segmentId, target: parseTagged(target) });
  const learnt = (count: number) =>
    until(async () => {
      const status = await api.getLearningStatus();
      expect(status).not.toHaveProperty('cause');
      return status.state === 'idle' && status.learnt === count;
    });
  const entries = async (memoryId: number, search = '') =>
    (await api.listMemoryEntries({ memoryId, search, start: 0, count: 1000 })).entries;
  const suggestions = async (segmentIds: number[]) =>
    (await api.listSuggestions({ segmentIds })).map(({ suggestion }) => formatTagged(suggestion.target));
  const exported = async (documentId: number, name: string, rest: 'source' | 'suggestions' = 'source') => {
    const path = join(scratch(), name);
    const { summary } = await done(api.exportDocument({ documentId, path, rest }));
    return { path, summary, text: readFileSync(path, 'utf8') };
  };
  return {
    home,
    api,
    events,
    close,
    ended,
    done,
    open,
    addModel,
    idle,
    confirm,
    learnt,
    entries,
    suggestions,
    exported,
  };
}
