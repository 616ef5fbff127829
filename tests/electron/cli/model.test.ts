import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openCheckpoint } from '../../../native-engine/model/import/open.ts';
import { differingWeights } from '../../support/parity.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { commandLine } from '../../support/tulka.ts';
import { bench, file } from '../workbench/harness.ts';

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

it('exports a model as it is, or with what it has learnt from a memory of the running app', async () => {
  const { cwd, tulka } = commandLine();
  const { api, done, open, confirm, learnt } = await bench({ home: join(cwd, 'home') });
  const path = writeTinyModel(join(cwd, 'tiny'));
  await done(api.importModel({ path }));
  const { ids, memoryId } = await open(file('a.txt', 'The house'));
  await api.renameMemory({ memoryId, name: 'client' });
  await confirm(ids[0], 'Das Haus');
  await learnt(1);
  const changed = (folder) => differingWeights(openCheckpoint(path), openCheckpoint(join(cwd, folder)));

  expect(tulka('model export tiny plain')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(changed('plain')).toEqual([]);
  expect(tulka('model export tiny learnt --memory client').stderr).toBe('');
  expect(changed('learnt')).toContain('decoder.1.feed.out.weight');
  expect(tulka('model export tiny plain').stderr).toMatch(
    /^tulka: Cannot export to plain: it is not empty.*\n$/,
  );
  expect(tulka('model export tiny other --memory rival').stderr).toBe(
    'tulka: There is no memory called rival.\n',
  );
  expect(tulka('model export ./plain other --memory client').stderr).toContain(
    'needs a model of the library',
  );
});
