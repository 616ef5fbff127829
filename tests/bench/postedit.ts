// What the post-editor repairs and what it disturbs, with no steering, beside the published method.
import { parseArgs } from 'node:util';
import type { Entry } from '../../native-engine/entities/entry.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { judge } from '../../native-engine/entities/judge.ts';
import type { Linked } from '../../native-engine/entities/locate.ts';
import { phraseOf } from '../../native-engine/entities/phrase.ts';
import { postEdit } from '../../native-engine/entities/post-edit.ts';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { Engine } from '../../native-engine/service/engine.ts';
import { shift, textOf } from '../../native-engine/text/span.ts';
import { wordSpans } from '../../native-engine/text/words.ts';
import { corpus } from '../support/data.ts';
import { placeNames } from '../support/place-names.ts';
import { benchModel } from './model.ts';
import { publishedPostEdit } from './published.ts';

const { positionals } = parseArgs({ allowPositionals: true });
const PAIR = { from: 'en', to: 'de' };
const engine = new Engine();
const METHODS: Record<string, (source: string, translation: Linked, glossary: GlossaryIndex) => string> = {
  published: publishedPostEdit,
  ours: (...given) => postEdit(...given).text,
};

interface Line {
  readonly source: string;
  readonly reference: string;
  readonly glossary: GlossaryIndex;
  readonly entries: readonly Entry[];
}

/** Owes nothing to the code that is measured: each word of an equivalent is there, but for its last letters. */
const uses = (text: string, { equivalents }: Entry) =>
  equivalents.some((equivalent) =>
    equivalent
      .toLowerCase()
      .split(' ')
      .every((word) => text.toLowerCase().includes(word.replace(/(?<=.{4})(e[nrs]?|[aiuy]s|[aė])$/, ''))),
  );
const share = (count: number, of: number) => `${count} of ${of} (${((100 * count) / of).toFixed(1)}%)`;

async function nameLines(name: string, languages = PAIR): Promise<Line[]> {
  const { glossary } = await placeNames(languages);
  const references = corpus(`${name}.${languages.to}`);
  return corpus(`${name}.${languages.from}`).flatMap((source, line) => {
    const entries = judge(source, { text: '' }, glossary).map(({ entry }) => entry);
    return entries.length > 0 ? [{ source, reference: references[line], glossary, entries }] : [];
  });
}

function termLines(name: string): Line[] {
  const [sources, references, terms] = ['en', 'de', 'terms'].map((part) => corpus(`${name}.${part}`));
  return sources.map((source, line) => {
    const entries = (JSON.parse(terms[line]) as string[][]).map(([source, term]) => ({
      source,
      equivalents: [term],
    }));
    return { source, reference: references[line], glossary: new GlossaryIndex(entries, PAIR), entries };
  });
}

async function englishGerman(): Promise<Record<string, Line[]>> {
  return {
    'names in newstest2017': await nameLines('wmt-en-de/newstest2017'),
    'names in NTREX': await nameLines('ntrex/test'),
    'terms of iate581': termLines('terms-dinu2019/iate581'),
    'terms of WMT25': termLines('terms-wmt25/test'),
  };
}

const isRight = ({ reference, entries }: Line) => entries.every((entry) => uses(reference, entry));

const PARTS: Record<string, () => Promise<void>> = {
  async human() {
    for (const pair of ['en-de', 'de-en', 'en-lt', 'lt-en', 'en-tr', 'tr-en', 'en-zh', 'zh-en']) {
      const [from, to] = pair.split('-');
      const lines = (await nameLines('ntrex/test', { from, to })).filter(isRight);
      const changed = lines.filter(
        ({ source, reference: text, glossary }) => METHODS.ours(source, { text }, glossary) !== text,
      );
      console.log(`NTREX ${pair}, by spelling: changed ${share(changed.length, lines.length)}`);
    }
    for (const [title, all] of Object.entries(await englishGerman())) {
      const lines = all.filter(isRight);
      const pairs = lines.map(({ source, reference }) => ({ source, target: reference }));
      const links = await engine.align(await benchModel('t5-small'), pairs, PAIR);
      for (const [method, edit] of Object.entries(METHODS)) {
        const changed = lines.filter(
          ({ source, reference: text, glossary }, line) =>
            edit(source, { text, links: links[line] }, glossary) !== text,
        );
        console.log(`${title}, by links, ${method}: changed ${share(changed.length, lines.length)}`);
      }
    }
  },

  /** Spoils each right name of a reference, links it to its source, and asks for the very reference back. */
  async inflection() {
    for (const to of ['de', 'lt', 'tr', 'zh']) {
      const lines = await nameLines('ntrex/test', { from: 'en', to });
      for (const fault of ['misspelt', 'untranslated']) {
        const cases = lines.flatMap(({ source, reference, glossary }) =>
          judge(source, { text: reference }, glossary).flatMap((found, _, all) => {
            const [span] = found.targets;
            if (found.verdict !== 'right' || all.filter(({ entry }) => entry === found.entry).length > 1)
              return [];
            const right = textOf(reference, span);
            const wrong =
              fault === 'misspelt'
                ? right.replace(/(?<=^..)./u, to === 'zh' ? '某' : 'q')
                : textOf(source, found);
            if (right.startsWith(wrong) || !/^\P{Ll}/u.test(found.entry.source)) return [];
            const text = reference.slice(0, span.start) + wrong + reference.slice(span.end);
            const [first] = wordSpans(textOf(source, found));
            const links = wordSpans(wrong).map((word) => ({
              source: shift(first, found.start),
              target: shift(word, span.start),
            }));
            const own = new GlossaryIndex([found.entry], { from: 'en', to });
            const stillRight = judge(source, { text }, own).some(({ verdict }) => verdict === 'right');
            return stillRight ? [] : [{ source, reference, text, links, glossary: own }];
          }),
        );
        for (const [method, edit] of Object.entries(METHODS)) {
          const restored = cases.filter((each) => edit(each.source, each, each.glossary) === each.reference);
          console.log(`en-${to}, ${fault}, ${method}: restored ${share(restored.length, cases.length)}`);
        }
      }
    }
  },

  async machine() {
    for (const [title, lines] of Object.entries(await englishGerman())) {
      const sources = lines.map(({ source }) => source);
      const translations = await engine.translate(await benchModel('t5-small'), sources, {
        ...PAIR,
        beam: 1,
      });
      const wrong = lines.flatMap(({ reference, entries }, line) =>
        entries
          .filter((entry) => uses(reference, entry) && !uses(translations[line].text, entry))
          .map((entry) => ({ entry, line })),
      );
      const score = (texts: string[]) => bleu(texts, [lines.map(({ reference }) => reference)]).toFixed(2);
      for (const [method, edit] of Object.entries(METHODS)) {
        const texts = lines.map(({ source, glossary }, line) => edit(source, translations[line], glossary));
        const repaired = share(
          wrong.filter(({ entry, line }) => uses(texts[line], entry)).length,
          wrong.length,
        );
        console.log(
          `${title}, ${method}: repaired ${repaired}, BLEU ${score(translations.map(({ text }) => text))} → ${score(texts)}`,
        );
      }
    }
  },

  async speed() {
    const timeOf = (work: () => unknown) => {
      const start = performance.now();
      work();
      return performance.now() - start;
    };
    for (const [from, to] of [
      ['en', 'de'],
      ['de', 'en'],
    ]) {
      // One to three words of a manual, so that news has several hits a sentence.
      const words =
        corpus(`libreoffice-help-en-de/train.${from}`)
          .join(' ')
          .match(/\p{L}{4,}/gu) ?? [];
      const phrases = new Set(words.map((_, index) => words.slice(index, index + 1 + (index % 3)).join(' ')));
      const entries = [...phrases]
        .slice(0, 100_000)
        .map((source, index) => ({ source, equivalents: [`Wort${index}`] }));
      let glossary = new GlossaryIndex([], { from, to });
      const building = timeOf(() => (glossary = new GlossaryIndex(entries, { from, to })));
      const [sources, targets] = [from, to].map((language) => corpus(`ntrex/test.${language}`));
      const finding = timeOf(() => sources.map((source) => glossary.find(phraseOf(source, glossary.from))));
      let hits = 0;
      const each = timeOf(() =>
        sources.forEach(
          (source, line) => (hits += postEdit(source, { text: targets[line] }, glossary).hits.length),
        ),
      );
      console.log(
        `${from}-${to}: ${entries.length} entries indexed in ${building.toFixed(0)} ms; a segment has ${(hits / sources.length).toFixed(1)} hits, found in ${(finding / sources.length).toFixed(2)} ms and post-edited in ${(each / sources.length).toFixed(2)} ms`,
      );
      for (const count of [30, 300]) {
        const [source, text] = [sources, targets].map((lines) => lines.slice(0, count).join(' '));
        console.log(
          `  ${count} sentences as one segment: ${timeOf(() => postEdit(source, { text }, glossary)).toFixed(0)} ms`,
        );
      }
    }
  },
};

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();
engine.stop();
