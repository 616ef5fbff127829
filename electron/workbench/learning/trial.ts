import { setImmediate as breathe } from 'node:timers/promises';
import type { ModelChoice } from '../../../native-engine/service/protocol.ts';
import { examplesFor } from '../memory/examples.ts';
import { exampleSource } from '../memory/look-up.ts';
import { learnablePairs, learntEntries, type LearnablePair } from '../storage/curriculum.ts';
import type { Database } from '../storage/database.ts';
import { lastEntryId } from '../storage/entries.ts';
import { getMemory } from '../storage/memories.ts';
import { activeVersion, updateVersion, type Unfinished, type Version } from '../storage/versions.ts';
import { versionModel } from './files.ts';
import { heldOutCount, holdOut, MOST_PAIRS, refuseTooFew } from './hold-out.ts';
import type { Trial } from './retrain.ts';

const PAIRS_AT_ONCE = 2000;

/** Up to the entry `lastId`, oldest first. Where there are too many, confirms go before imports, and new before old. */
async function gather(
  db: Database,
  { memoryId, importsUntil, learnsAfter: lastId }: Version,
  versionId: number | null,
): Promise<LearnablePair[]> {
  const pairs: LearnablePair[] = [];
  for (const origin of ['confirmed', 'imported'] as const) {
    for (let beforeId = (origin === 'imported' ? importsUntil : lastId) + 1; ; await breathe()) {
      const count = Math.min(PAIRS_AT_ONCE, MOST_PAIRS - pairs.length);
      const page = learnablePairs(db, { memoryId, origin, versionId, beforeId, count });
      if (page.length === 0) break;
      pairs.push(...page);
      beforeId = page[page.length - 1].id;
    }
  }
  return pairs.reverse();
}

/**
 * Decides what a new version is trained on and compared with, and notes that in its row. The active version would
 * win on pairs that it has learnt, so the test is the first of these that the memory has the pairs for: pairs
 * that it has not seen; pairs that it translated before it learnt them; any pairs, against the base model.
 */
export async function planTrial(
  db: Database,
  root: string,
  version: Unfinished,
  base: ModelChoice,
): Promise<Trial> {
  const memory = getMemory(db, version.memoryId);
  const current = activeVersion(db, memory.id, version.modelKey);
  const lastId = lastEntryId(db, memory.id);
  const reach = { learnsAfter: lastId, importsUntil: version.rebuild && !memory.retrained ? 0 : lastId };
  const learnt = new Set(current && learntEntries(db, current, lastId));
  const pairs = await gather(db, { ...version, ...reach }, current?.id ?? null);
  refuseTooFew(memory.name, pairs.length);

  const count = heldOutCount(pairs.length);
  const unseen = pairs.filter(({ id }) => !learnt.has(id));
  const suggested = pairs.filter((pair) => pair.suggested !== null);
  // Twice as many, since the new version must have something new to learn from as well.
  const baseline =
    learnt.size === 0
      ? 'base'
      : unseen.length >= 2 * count
        ? 'current'
        : suggested.length >= count
          ? 'suggested'
          : 'base';
  const { training, heldOut } = holdOut(pairs, { base: pairs, current: unseen, suggested }[baseline]);
  const ids = heldOut.map(({ id }) => id);
  updateVersion(db, version.id, { ...reach, heldOut: ids });
  if (baseline !== 'suggested') {
    const before = baseline === 'current' && current ? versionModel(root, current, base) : base;
    return { training, heldOut, baseline, before };
  }

  // The suggestions were guided by the memory, so the new version is too.
  const examples = await examplesFor(
    heldOut.map(({ source }) => source),
    exampleSource(db, memory.id, ids),
  );
  return { training, heldOut, baseline, before: heldOut.map((pair) => pair.suggested as string), examples };
}
