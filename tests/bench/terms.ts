// Term use and BLEU with a glossary: the model alone, the published post-editor, and Tulka's steering and repair.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadGlossaries } from '../../electron/cli/glossaries.ts';
import { entriesIn } from '../../electron/workbench/suggestions/steering.ts';
import { Model } from '../../native-engine/decode/model.ts';
import { Translator } from '../../native-engine/decode/translator.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { postEdit } from '../../native-engine/entities/post-edit.ts';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { corpus, DATA } from '../support/data.ts';
import { benchModel } from './model.ts';
import { publishedPostEdit } from './published.ts';

const TERM_SETS = [
  ...['iate414', 'iate581', 'wikt727', 'wikt975'].map((name) => `terms-dinu2019/${name}`),
  'terms-wmt25/test',
];
const NAME_SETS = ['wmt-en-de/newstest2017', 'ntrex/test'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: 'string', default: 't5-small' },
    /** One glossary of all of a set's terms, in place of each line's own. */
    whole: { type: 'boolean' },
    /** Only times so many lines of each set, one at a time, with and without their terms. */
    time: { type: 'string' },
    /** A folder for the outputs. */
    keep: { type: 'string' },
  },
});
const PAIR = { from: 'en', to: 'de' };
const translator = new Translator(await Model.load(await benchModel(values.model)));

/**
 * Counts apart from the code that is measured. Each word must be there with at most its inflectional ending changed.
 * A noun, or any word of four letters or more, may be part of a longer one. A changed root ("ging") does not count.
 */
function uses(text: string, term: string) {
  const words = term.match(/[\p{L}\p{N}]+/gu).map((word) => {
    const root = RegExp.escape(word.replace(/(?<=.{3})(e[mnrs]?|[nst]|um|us)$/, ''));
    return word.length < 4 && !/^\p{Lu}\p{Ll}{2}/u.test(word)
      ? String.raw`(?<!\p{L})${root}\p{L}{0,3}(?!\p{L})`
      : String.raw`${root}\p{L}*`;
  });
  const pattern = new RegExp(words.join(String.raw`\P{L}*`), 'iu');
  return pattern.test(text) || pattern.test(text.replaceAll('-', ''));
}

const indexOf = (terms: string[][]) =>
  new GlossaryIndex(
    [...Map.groupBy(terms, ([source]) => source)].map(([source, rows]) => ({
      source,
      equivalents: [...new Set(rows.map((row) => row[1]))],
    })),
    PAIR,
  );

/** Each line's `terms` are lists of equivalents, of which one must be used. */
async function linesOf(set: string) {
  const [sources, references] = ['en', 'de'].map((side) => corpus(`${set}.${side}`));
  const lines = sources.map((source, index) => ({ source, reference: references[index] }));
  if (NAME_SETS.includes(set)) {
    const glossary = await loadGlossaries([join(DATA, 'corpora/names/cldr.en-de.tsv')], PAIR);
    return lines.flatMap((line) => {
      const named = entriesIn(line.source, glossary).map(({ equivalents }) => equivalents);
      const terms = named.filter((names) => names.some((name) => uses(line.reference, name)));
      return named.length > 0 ? [{ ...line, glossary, terms }] : [];
    });
  }
  const terms = corpus(`${set}.terms`).map((line) => JSON.parse(line) as string[][]);
  const whole = values.whole && indexOf(terms.flat());
  return lines.map((line, index) => ({
    ...line,
    glossary: whole || indexOf(terms[index]),
    terms: terms[index].map((row) => [row[1]]),
  }));
}

/** The sets overlap. */
const translated = new Map();
async function translate(lines) {
  const jobs = lines.map(({ source, glossary }) => JSON.stringify([source, entriesIn(source, glossary)]));
  const fresh = [...new Set<string>(jobs)]
    .filter((job) => !translated.has(job))
    .map((job) => JSON.parse(job));
  const results = await translator.translate(
    fresh.map((job) => job[0]),
    { ...PAIR, entries: fresh.map((job) => job[1]) },
  );
  fresh.forEach((job, index) => translated.set(JSON.stringify(job), results[index]));
  return jobs.map((job) => translated.get(job));
}

async function time(lines, count: number) {
  const spent = [0, 0];
  for (const { source, glossary } of lines.filter(
    (_, index) => index % Math.ceil(lines.length / count) === 0,
  )) {
    for (const steered of [0, 1]) {
      const before = process.cpuUsage();
      const [translation] = await translator.translate([source], {
        ...PAIR,
        entries: steered ? [entriesIn(source, glossary)] : [],
      });
      if (steered) postEdit(source, translation, glossary);
      spent[steered] += process.cpuUsage(before).user;
    }
  }
  return `${(spent[1] / spent[0]).toFixed(2)}× as long with terms`;
}

async function measure(set: string, lines) {
  const translations = await translate(lines);
  const systems = {
    alone: (_, translation) => (translation.unsteered ?? translation).text,
    published: (line, translation) =>
      publishedPostEdit(line.source, translation.unsteered ?? translation, line.glossary),
    repair: (line, translation) =>
      postEdit(line.source, translation.unsteered ?? translation, line.glossary).text,
    tulka: (line, translation) => postEdit(line.source, translation, line.glossary).text,
  };
  const outputs = Object.values(systems).map((system) =>
    lines.map((line, index) => system(line, translations[index])),
  );
  const used = outputs.map((texts) =>
    lines.flatMap(({ terms }, index) => terms.map((any) => any.some((term) => uses(texts[index], term)))),
  );
  if (values.keep) {
    const rows = lines.map(({ source, terms }, index) => ({
      source,
      terms,
      alone: outputs[0][index],
      published: outputs[1][index],
      repair: outputs[2][index],
      tulka: outputs[3][index],
      missed: terms.filter((any) => !any.some((term) => uses(outputs[3][index], term))),
    }));
    writeFileSync(join(values.keep, `${set.replace('/', '-')}.json`), JSON.stringify(rows, null, 1));
  }
  const wrong = used[0].filter((right) => !right).length;
  const results = Object.keys(systems).map((name, at) => {
    const share = (100 * used[at].filter(Boolean).length) / used[at].length;
    const mended = used[at].filter((right, term) => right && !used[0][term]).length;
    return `${name} ${share.toFixed(1)}% (${mended} mended), BLEU ${bleu(outputs[at], [lines.map(({ reference }) => reference)]).toFixed(2)}`;
  });
  return `${lines.length} lines, ${used[0].length} terms, ${wrong} wrong\n  ${results.join('\n  ')}`;
}

for (const set of [...TERM_SETS, ...NAME_SETS]) {
  if (positionals.length > 0 && !positionals.some((name) => set.includes(name))) continue;
  const lines = await linesOf(set);
  console.log(`${set}: ${values.time ? await time(lines, Number(values.time)) : await measure(set, lines)}`);
}
