import { expect, test } from 'vitest';
import { FIRST_MARK, syllabusOf } from '../../../../electron/workbench/learning/lessons.ts';
import { planTrial } from '../../../../electron/workbench/learning/trial.ts';
import { approve, entryOf } from '../../../../electron/workbench/memory/entry.ts';
import { storeImported } from '../../../../electron/workbench/memory/store.ts';
import { scratchDatabase } from '../../../../electron/workbench/storage/database.ts';
import { noteSuggested } from '../../../../electron/workbench/storage/entries.ts';
import { insertMemory } from '../../../../electron/workbench/storage/memories.ts';
import { getVersion, insertVersion } from '../../../../electron/workbench/storage/versions.ts';

async function trialOf({ confirmed = 0, suggested = 0, imported = 0 }) {
  const db = scratchDatabase();
  const memoryId = insertMemory(db, 'test', { from: 'en', to: 'de' });
  const model = { memoryId, modelKey: 'key', modelName: 'model' };
  const current = insertVersion(db, { ...model, state: 'active' });
  const confirm = (text, withheldBy = null) =>
    approve(db, memoryId, { source: [text], target: ['Haus'] }, withheldBy);
  for (let n = 0; n < confirmed; n++) confirm(`confirmed house ${n}`);
  for (let n = 0; n < suggested; n++) noteSuggested(db, confirm(`suggested house ${n}`), current.id, 'Heim');
  confirm('withheld house 0', 1);
  const entry = (_, n) => entryOf([`imported house ${n}`], ['Haus'], { author: null, approvedAt: null });
  await storeImported(db, memoryId, Array.from({ length: imported }, entry));
  const { id } = insertVersion(db, { ...model, state: 'running', weights: 'adapter' });
  const trial = await planTrial(db, '/learning', getVersion(db, id), {
    folder: 'base',
    cacheFolder: 'cache',
  });
  return { ...trial, db, confirm, version: getVersion(db, id) };
}

test.each([
  [{ imported: 200 }, 'base', 'imported', 10],
  [{ confirmed: 30, imported: 8 }, 'current', 'imported', 4],
  [{ confirmed: 30, suggested: 10, imported: 7 }, 'suggested', 'suggested', 4],
  [{ confirmed: 30 }, 'base', 'confirmed', 4],
])('a memory of %o is judged against %s on pairs that were %s', async (memory, baseline, origin, count) => {
  const trial = await trialOf(memory);
  expect(trial.baseline).toBe(baseline);
  expect(trial.heldOut.map(({ source }) => source.split(' ')[0])).toEqual(Array(count).fill(origin));
  expect(trial.training).toHaveLength(Object.values(memory).reduce((a, b) => a + b) - count);
  const seen = [...trial.training, ...(trial.examples ?? []).flat()].map(({ source }) => source);
  for (const { source } of [...trial.heldOut, { source: 'withheld house 0' }])
    expect(seen).not.toContain(source);
});

test('a retrained version learns what was held out, and then newer confirms', async () => {
  const { db, version, confirm } = await trialOf({ imported: 20 });
  const newer = confirm('A newer house');
  const { learnt, waiting } = syllabusOf(db, version, FIRST_MARK);
  expect(learnt).toBe(16);
  expect(waiting.map(({ id }) => id)).toEqual([...version.heldOut, newer]);
  waiting.forEach(({ mark }, index) =>
    expect(syllabusOf(db, version, mark).waiting).toEqual(waiting.slice(index + 1)),
  );
});
