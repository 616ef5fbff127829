import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TypeAhead } from '../../renderer/editor/type-ahead.ts';

function setUp() {
  const desk = { segments: [''], held: false, failures: [] };
  const typeAhead = new TypeAhead({
    type: (text) => void desk.segments.push(desk.segments.pop() + text),
    hold: () => void (desk.held = true),
    ready: async () => {},
    release: () => void (desk.held = false),
    fail: (error, stranded) => desk.failures.push([error.message, stranded]),
  });
  return { desk, typeAhead };
}

test('each key lands in the segment that it was typed for, however late the moves end', async () => {
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.stringMatching(/^[abc/]{0,20}$/), async (scheduler, keys) => {
      const { desk, typeAhead } = setUp();
      const move = () => scheduler.schedule(Promise.resolve()).then(() => void desk.segments.push(''));
      const typing = scheduler.scheduleSequence(
        [...keys].map((key) => async () => typeAhead.run(key === '/' ? move : key)),
      );
      await scheduler.waitFor(typing.task.then(() => typeAhead.idle()));
      expect(desk).toEqual({ segments: keys.split('/'), held: false, failures: [] });
    }),
  );
});

test('text typed behind a failed move is handed back, not put in the segment that was being left', async () => {
  const { desk, typeAhead } = setUp();
  for (const step of ['one', () => Promise.reject(new Error('Not stored')), 'tw', 'o']) typeAhead.run(step);
  expect(desk.held).toBe(true);
  await typeAhead.idle();
  typeAhead.run('!');
  expect(desk).toEqual({ segments: ['one!'], held: false, failures: [['Not stored', 'two']] });
});
