import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { openCheckpoint } from '../../../native-engine/model/import/open.ts';
import { weightLayout } from '../../../native-engine/model/layout.ts';
import { parentChannel } from '../../../native-engine/service/child.ts';
import { digestOf } from './digest.ts';
import type { Inspection, InspectionReply } from './inspect.ts';

async function inspect(folder: string): Promise<Inspection> {
  const checkpoint = openCheckpoint(folder);
  await checkpoint.loadTokenizer();
  const weights = checkpoint.openWeights();
  try {
    for (const name of weightLayout(checkpoint.config).keys()) weights.read(name);
  } finally {
    weights.close();
  }
  const whole = createHash('sha256');
  for (const path of checkpoint.files) whole.update(await digestOf(path, createHash('sha256')));
  return {
    pairs: [...checkpoint.pairs],
    bytes: checkpoint.files.reduce((bytes, path) => bytes + statSync(path).size, 0),
    digest: whole.digest('hex'),
  };
}

const parent = parentChannel();
const reply = (message: InspectionReply): void => parent.post(message);
parent.onMessage((folder) => {
  inspect(folder as string).then(reply, (error: Error) => reply({ fault: error.message }));
});
