// Whether tags come out whole, and around the words that a human translator put them around.
import { parseArgs } from 'node:util';
import { plainText, tagsOf } from '../../electron/formats/segment.ts';
import { engineText, toSuggestion } from '../../electron/workbench/suggestions/suggestion.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { corpus } from '../support/data.ts';
import { benchModel } from './model.ts';
import { coverage, isNestedAlike, parseMarkup } from './tag-scores.ts';

const { values } = parseArgs({ options: { beam: { type: 'string', default: '4' } } });
const PAIR = { from: 'en', to: 'de' };
const engine = new Engine();
const model = await benchModel('t5-small');

for (const name of ['tagged-salesforce/dev', 'libreoffice-help-en-de/test.tagged']) {
  const references = corpus(`${name}.de`);
  const lines = corpus(`${name}.en`)
    .map((line, index) => ({ source: parseMarkup(line), reference: parseMarkup(references[index]) }))
    .filter(({ source }) => tagsOf(source.segment).length > 0);
  const [tagged, untagged] = [engineText, plainText].map((textOf) =>
    lines.map(({ source }) => textOf(source.segment)),
  );
  const texts = [...new Set([...tagged, ...untagged])];
  const results = await engine.translate(model, texts, { ...PAIR, beam: Number(values.beam) });
  const translationOf = (text: string) => results[texts.indexOf(text)];
  const targets = lines.map(
    ({ source }, index) =>
      toSuggestion(source.segment, translationOf(tagged[index]), new GlossaryIndex([], PAIR)).target,
  );

  const whole = targets.filter((target, index) => isNestedAlike(lines[index].source.segment, target)).length;
  const covered = lines.flatMap(({ source, reference }, index) =>
    coverage(source, reference, targets[index]),
  );
  const exact = covered.filter(Boolean).length;
  const [withTags, without] = [targets.map(plainText), untagged.map((text) => translationOf(text).text)].map(
    (all) => bleu(all, [lines.map(({ reference }) => plainText(reference.segment))]).toFixed(2),
  );
  console.log(`${name}: ${whole} of ${lines.length} segments have the source's tags, nested alike`);
  console.log(
    `  exactly around the reference's words: ${exact} of ${covered.length} (${((100 * exact) / covered.length).toFixed(1)}%)`,
  );
  console.log(`  BLEU ${withTags} with tags, ${without} without`);
}
engine.stop();
