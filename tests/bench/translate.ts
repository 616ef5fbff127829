// Times Tulka's default path, safeguards and process boundary included, beside CTranslate2 int8.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { DEV_CACHE, sample } from '../support/data.ts';
import { realModel, type RealModel } from '../support/real-models.ts';
import { startPeer } from './peer.ts';

const { values } = parseArgs({
  options: {
    model: { type: 'string', default: 't5-small' },
    corpus: { type: 'string', default: 'wmt-en-de/newstest2017' },
    sentences: { type: 'string', default: '100' },
    threads: { type: 'string', default: '1,2' },
    beam: { type: 'string', default: '1,4' },
    batch: { type: 'string', default: '1' },
    peer: { type: 'string', default: 'int8' },
  },
});
const numbers = (list: string) => list.split(',').map(Number);
const folder = await realModel(values.model as RealModel);
const prefix = values.model.startsWith('t5') ? 'translate English to German: ' : '';
const [sources, references] = ['en', 'de'].map((language) =>
  sample(`${values.corpus}.${language}`, Number(values.sentences)),
);

console.log(
  '| Threads | Beam | Batch | CTranslate2, ms | Tulka, ms | Ratio | CTranslate2, BLEU | Tulka, BLEU |',
);
console.log(`${'| ---: '.repeat(8)}|`);
for (const threads of numbers(values.threads)) {
  const converted = join(DEV_CACHE, `ct2-${values.model}`);
  const peer = startPeer<{ texts: string[]; seconds: number }>('ctranslate2_peer.py', [
    folder,
    converted,
    values.peer,
    String(threads),
    prefix,
  ]);
  const engine = new Engine();
  const model = { folder, cacheFolder: join(DEV_CACHE, 'prepared'), threads };

  for (const beam of numbers(values.beam)) {
    for (const batch of numbers(values.batch)) {
      const systems = [
        (texts: string[]) => peer.ask({ texts, beam, batch }),
        async (texts: string[]) => {
          const start = performance.now();
          const translations = await engine.translate(model, texts, { from: 'en', to: 'de', beam, batch });
          return { texts: translations.map(({ text }) => text), seconds: (performance.now() - start) / 1000 };
        },
      ];
      for (const system of systems) await system(['This sentence only warms the system up.']);

      // One at a time, the two take turns on each sentence, so that both meet the same machine.
      const requests = batch === 1 ? sources.map((source) => [source]) : [sources];
      const totals = systems.map(() => ({ texts: [] as string[], seconds: 0 }));
      for (const request of requests) {
        for (const [index, system] of systems.entries()) {
          const { texts, seconds } = await system(request);
          totals[index].texts.push(...texts);
          totals[index].seconds += seconds;
        }
      }
      const times = totals.map(({ seconds }) => ((1000 * seconds) / sources.length).toFixed(0));
      const scores = totals.map(({ texts }) => bleu(texts, [references]).toFixed(2));
      const ratio = `${(totals[0].seconds / totals[1].seconds).toFixed(2)}×`;
      console.log(`| ${[threads, beam, batch, ...times, ratio, ...scores].join(' | ')} |`);
    }
  }
  peer.stop();
  engine.stop();
}
