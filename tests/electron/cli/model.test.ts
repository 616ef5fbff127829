import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { commandLine } from '../../support/tulka.ts';

it('adds, lists and removes a model', () => {
  const { cwd, tulka } = commandLine();
  writeTinyModel(join(cwd, 'tiny'));
  const listed = { status: 0, stdout: 'tiny\ten→de\t1 MB\n', stderr: '' };
  expect(tulka('model add tiny')).toEqual(listed);
  expect(tulka('model list')).toEqual(listed);
  expect(tulka('model remove tiny').status).toBe(0);
  expect(tulka('model remove tiny')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'tulka: No model called tiny is installed.\n',
  });
});
