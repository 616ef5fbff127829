import { join } from 'node:path';
import { Model } from '../../native-engine/decode/model.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import type { Reference } from '../support/parity.ts';
import { realModel } from '../support/real-models.ts';
import { TINY_KINDS } from '../support/tiny-kinds.ts';
import { writeFiles } from '../support/tiny-model.ts';
import { askAll, transformersReference } from './peer.ts';
import { checkModel, countSame, PAIR, sentences, T5_PREFIX, TINY_TEXT } from './translation.ts';
import { scratch, verdict } from './verdict.ts';

const cacheFolder = join(scratch, 'export-cache');

/** Tulka runs each model as it came, and Transformers runs its export, tokenizer and all. */
export async function checkExports() {
  const cases = Object.entries(TINY_KINDS).map(([kind, files], index) => {
    const prefix = kind.includes('T5') ? 'de: ' : kind.includes('two targets') ? '>>deu<< ' : '';
    return {
      kind,
      folder: writeFiles(join(scratch, `kind-${index}`), files()),
      text: { ...TINY_TEXT, prefix },
      limit: 20,
    };
  });
  const trained = 'marian-multi30k-en-de';
  cases.push({
    kind: trained,
    folder: await realModel(trained),
    text: sentences('multi30k/val', 10),
    limit: 128,
  });
  const engine = new Engine();
  const requests = [];
  for (const [index, { folder, text, limit }] of cases.entries()) {
    const exported = join(scratch, `exported-${index}`);
    await engine.exportModel({ folder, cacheFolder }, exported);
    requests.push({ task: 'run', folder: exported, limit, ...text });
  }
  engine.stop();
  const references = askAll<Reference>(requests);
  for (const [index, { kind, folder, text }] of cases.entries())
    await checkModel(`export of ${kind}`, folder, text, references[index]);
}

/** Tulka runs T5-small with an adapter beside it, and Transformers runs the two merged. */
export async function checkAdapterExport() {
  const text = sentences('libreoffice-help-en-de/dev', 10, T5_PREFIX);
  const pairs = text.sources.map((source, index) => ({ source, target: text.targets[index] }));
  const model = {
    folder: await realModel('t5-small'),
    cacheFolder,
    adapter: join(scratch, 'adapter'),
    threads: 1,
  };
  const exported = join(scratch, 'adapted');
  const engine = new Engine();
  await engine.learn(model, { ...PAIR, pairs, mark: pairs.length });
  await engine.exportModel(model, exported);
  engine.stop();
  const reference = transformersReference(exported, text, 128);
  const subject = 'export of t5-small with an adapter';
  await checkModel(subject, exported, text, reference);

  const unmerged = await Model.load({ ...model, precision: 'fp32' });
  const sameAsExport = async (adapter: string) => {
    const found = await unmerged.search(
      reference.sources,
      { beam: 1, limit: () => reference.limit },
      adapter,
    );
    return countSame(
      found.map(([{ ids }]) => ids),
      reference.greedy,
    );
  };
  const [adapted, plain] = [
    await sameAsExport(model.adapter),
    await sameAsExport(join(scratch, 'no-adapter')),
  ];
  await unmerged.release();
  verdict(
    subject,
    adapted === pairs.length && plain < adapted,
    `the same output as with the adapter unmerged on ${adapted} of ${pairs.length}, and as without it on ${plain}`,
  );
}
