import { afterAll, expect, it } from 'vitest';
import { postEdit } from '../../native-engine/entities/post-edit.ts';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { textOf } from '../../native-engine/text/span.ts';
import { corpus } from '../support/data.ts';
import { placeNames } from '../support/place-names.ts';
import { realModel } from '../support/real-models.ts';
import { scratch } from '../support/scratch.ts';

const ENGLISH_GERMAN = { from: 'en', to: 'de' };
const engine = new Engine();
const cacheFolder = scratch();
afterAll(() => engine.stop());

const isRight = (hit) => hit.outcome === 'right';
const describeEdits = (results) =>
  results.flatMap(({ text, edits }) => edits.map((edit) => `${edit.replaced} → ${textOf(text, edit)}`));

it.each(['en-de', 'de-en', 'en-lt', 'lt-en', 'en-tr', 'tr-en', 'en-zh', 'zh-en'])(
  'changes almost nothing in human translations, %s',
  async (pair) => {
    const [from, to] = pair.split('-');
    const { glossary } = await placeNames({ from, to });
    const references = corpus(`ntrex/test.${to}`);
    const results = corpus(`ntrex/test.${from}`).map((source, line) =>
      postEdit(source, { text: references[line] }, glossary),
    );
    const edits = describeEdits(results);
    const hits = results.flatMap((result) => result.hits);
    console.log(
      pair,
      `${hits.length} found, ${hits.filter(isRight).length} right, ${edits.length} edited`,
      [...new Set(edits)].join(', '),
    );
    expect(edits.length).toBeLessThan(0.01 * references.length);
  },
);

/** Translates the sources, and counts the names that the references have right and the model has not. */
async function repairs(sources, references, glossary) {
  const model = { folder: await realModel('t5-small'), cacheFolder, threads: 1 };
  const translations = await engine.translate(model, sources, { ...ENGLISH_GERMAN, beam: 1 });
  const results = sources.map((source, line) => postEdit(source, translations[line], glossary));
  const outcomes = results.flatMap(({ hits }, line) => {
    const expected = postEdit(sources[line], { text: references[line] }, glossary).hits;
    return hits.filter((_, index) => isRight(expected[index])).map((hit) => hit.outcome);
  });
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  console.log(`${sources.length} sentences`, counts, describeEdits(results).join(', '));
  const [before, after] = [translations, results].map((all) =>
    bleu(
      all.map(({ text }) => text),
      [references],
    ),
  );
  console.log(`BLEU ${before.toFixed(2)} → ${after.toFixed(2)}`);
  return { repaired: (counts.edited ?? 0) / (outcomes.length - counts.right), gain: after - before };
}

it('does no harm to T5-small’s news', async () => {
  const { glossary } = await placeNames(ENGLISH_GERMAN);
  const references = corpus('wmt-en-de/newstest2017.de');
  const pairs = corpus('wmt-en-de/newstest2017.en')
    .map((source, line) => [source, references[line]])
    .filter(([source, text]) => postEdit(source, { text }, glossary).hits.some(isRight));
  const [sources, targets] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  expect((await repairs(sources, targets, glossary)).gain).toBeGreaterThanOrEqual(0);
});

it('repairs most of T5-small’s wrong rare names', async () => {
  const { entries, glossary } = await placeNames(ENGLISH_GERMAN);
  const names = entries.filter(({ source, equivalents }) => source !== equivalents[0]);
  const sources = names.map(({ source }) => `The letter from ${source} arrived on Monday.`);
  const references = names.map(({ equivalents }) => `Der Brief aus ${equivalents[0]} kam am Montag an.`);
  expect((await repairs(sources, references, glossary)).repaired).toBeGreaterThan(0.5);
});
