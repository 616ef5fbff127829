import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Saver } from '../../renderer/editor/saver.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A store whose writes take 100 ms, and fail while `disk.full`. */
function setUp() {
  const disk = { full: false };
  const writes = [];
  const stored = [];
  const states = [];
  const write =
    (status) =>
    async ({ segmentId, target }) => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (disk.full) throw new Error('The disk is full.');
      writes.push(`${status} ${segmentId} ${target}`);
      return { id: segmentId, target, status };
    };
  const saver = new Saver(
    { saveSegment: write('draft'), confirmSegment: write('confirmed') },
    { onstate: (state) => states.push(state), onstored: ({ target }) => stored.push(`${target}`) },
  );
  return { saver, disk, writes, stored, state: () => states.at(-1) };
}

test('unbroken typing is saved as it goes, and older text never comes back to the window', async () => {
  const { saver, writes, stored, state } = setUp();
  for (let length = 1; length <= 20; length++) {
    saver.type(1, ['a'.repeat(length)]);
    await vi.advanceTimersByTimeAsync(40);
  }
  expect(writes.length).toBeGreaterThan(1);
  expect(state()).toEqual({ state: 'saving' });
  await vi.runAllTimersAsync();
  expect(writes.at(-1)).toBe(`draft 1 ${'a'.repeat(20)}`);
  expect(stored).toEqual(['a'.repeat(20)]);
  expect(state()).toEqual({ state: 'saved' });
});

test('a pending draft does not overwrite the confirm that follows it', async () => {
  const { saver, writes } = setUp();
  saver.type(1, ['Haus']);
  void saver.confirm(1, ['Haus'], 'confirmed');
  saver.save();
  await vi.runAllTimersAsync();
  expect(writes).toEqual(['confirmed 1 Haus']);
});

test('typing during a confirm is saved after it', async () => {
  const { saver, writes, stored } = setUp();
  void saver.confirm(1, ['Haus'], 'confirmed');
  saver.type(1, ['Hause']);
  await vi.runAllTimersAsync();
  expect(writes).toEqual(['confirmed 1 Haus', 'draft 1 Hause']);
  expect(stored).toEqual(['Hause']);
});

test('text that could not be saved or confirmed is reported, kept and saved later', async () => {
  const { saver, disk, writes, state } = setUp();
  disk.full = true;
  saver.type(1, ['eins']);
  saver.type(2, ['zwei']);
  const refusals = Promise.allSettled([saver.confirm(2, ['zwei'], 'confirmed'), saver.flush()]);
  await vi.advanceTimersByTimeAsync(1000);
  expect((await refusals).map(({ reason }) => reason.message)).toEqual([
    'The disk is full.',
    'Your latest typing is not saved. The disk is full.',
  ]);
  expect(state()).toEqual({ state: 'failed', cause: 'The disk is full.' });

  disk.full = false;
  await vi.runAllTimersAsync();
  expect(writes).toEqual(['draft 1 eins', 'draft 2 zwei']);
  expect(state()).toEqual({ state: 'saved' });
});
