// How often each check speaks up about published human translations, and how many seeded faults it catches.
import { parseArgs } from 'node:util';
import { formatTagged, parseTagged } from '../../electron/formats/notation.ts';
import { Speller } from '../../electron/workbench/spelling/speller.ts';
import { examine, rivalsAmong } from '../../electron/workbench/checks/examine.ts';
import { wordsOf } from '../../electron/workbench/checks/rules/spelling.ts';
import { CHECK_IDS } from '../../electron/workbench/checks/table.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { corpus } from '../support/data.ts';
import { FAULTS } from './checks-faults.ts';

const { values } = parseArgs({
  options: {
    split: { type: 'string', default: 'test' },
    /** Prints what these checks find. */
    show: { type: 'string', multiple: true, default: [] },
    /** A folder with the installed dictionaries de, lt and tr. Without it, spelling is left out. */
    dictionaries: { type: 'string' },
  },
});

const libreOffice = (split: string) => [
  ...['de', 'tr', 'zh'].map((to) => [`libreoffice-help-en-${to}/${split}.tagged`, 'en', to]),
  ...['de', 'lt'].map((to) => [`libreoffice-ui-en-${to}/${split}`, 'en', to]),
];
const SETS = {
  dev: [
    ...libreOffice('dev'),
    ['tagged-salesforce/dev', 'en', 'de'],
    ['wmt-de-en/newstest2018', 'en', 'de'],
    ['wmt-en-lt/newsdev2019', 'en', 'lt'],
    ['wmt-en-tr/newstest2018', 'en', 'tr'],
    ['wmt-zh-en/newstest2018', 'en', 'zh'],
  ],
  test: [
    ...['de', 'lt', 'tr', 'zh', 'ja', 'ar'].map((to) => ['ntrex/test', 'en', to]),
    ...libreOffice('test'),
    ['terms-wmt25/test', 'en', 'de'],
  ],
}[values.split];
const SEEDED_A_SET = 150;

/** Numbers the markup of both sides alike: the nth `<b>` of the target is the nth of the source. */
function withTags(...sides: string[]) {
  const ids = new Map<string, number>();
  return sides.map((side) => {
    const [seen, open] = [new Map<string, number>(), []];
    const tagged = side.replace(/<(\/?)([a-z]+)[^<>]*?(\/?)>/g, (_, closes, name, alone) => {
      if (closes) return `</${open.pop() ?? 0}>`;
      const key = name + seen.set(name, (seen.get(name) ?? 0) + 1).get(name);
      const id = ids.get(key) ?? ids.set(key, ids.size + 1).size;
      if (!alone) open.push(id);
      return `<${id}${alone}>`;
    });
    return tagged
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&quot;', '"')
      .replaceAll('&amp;', '&');
  });
}

async function spellerFor(language: string) {
  if (!values.dictionaries || !['de', 'lt', 'tr'].includes(language)) return undefined;
  return Speller.load(`${values.dictionaries}/${language}`);
}

const tally = {};
function count(row: string, column: string, hit: boolean) {
  const cell = ((tally[row] ??= {})[column] ??= [0, 0]);
  cell[0] += Number(hit);
  cell[1]++;
}

const spellers = {};
for (const [name, from, to] of SETS) {
  const [sources, targets] = [from, to].map((language) => corpus(`${name}.${language}`));
  const terms = name.startsWith('terms')
    ? corpus(`${name}.terms`).map((line) => JSON.parse(line))
    : undefined;
  const speller = await (spellers[to] ??= spellerFor(to));
  const segments = sources.map((line, at) => {
    const pair = name.includes('tagged') ? withTags(line, targets[at]) : [line, targets[at]];
    const [source, target] = pair.map((side) => parseTagged(side.trim()));
    return { source, target, terms: terms?.[at] ?? [] };
  });
  const rivals = rivalsAmong(segments);
  const noGlossary = new GlossaryIndex([], { from, to });
  const findings = (segment, off = []) => {
    const entries = segment.terms.map(([source, term]) => ({
      source,
      equivalents: [term],
      forbidden: ['Dingsbums'],
    }));
    const glossary = terms ? new GlossaryIndex(entries, { from, to }) : noGlossary;
    const spelt = speller && !off.includes('spelling');
    const words = spelt ? wordsOf(segment) : [];
    const unknown = new Set(speller?.unknown(words));
    return examine(segment, { from, to, glossary, off, longest: null }, { ...rivals(segment), unknown });
  };
  const applies = (check: string) =>
    check === 'spelling' ? speller : terms || !/terms|forbidden/.test(check);

  const column = `${name.startsWith('ntrex') || name.startsWith('wmt') ? 'news' : 'software'} ${to}`;
  const found = segments.map((segment) => findings(segment));
  found.forEach((all, at) => {
    for (const check of CHECK_IDS.filter(applies))
      count(
        check,
        column,
        all.some((finding) => finding.check === check),
      );
    count(
      'any but spelling',
      column,
      all.some(({ check }) => check !== 'spelling'),
    );
    for (const { check, message } of all.filter(({ check }) => values.show.includes(check)))
      console.log(
        `${check} ${to}: ${message}\n  ${formatTagged(segments[at].source)}\n  ${formatTagged(segments[at].target)}`,
      );
  });

  for (const [fault, check, seed] of FAULTS.filter(([, check]) => applies(check))) {
    const others = CHECK_IDS.filter((other) => other !== check);
    let seeded = 0;
    for (let step = 0; step < segments.length && seeded < SEEDED_A_SET; step++) {
      const at = (step * 7919) % segments.length;
      if (found[at].some((finding) => finding.check === check)) continue;
      const [source, target] = [segments[at].source, segments[at].target].map(formatTagged);
      const other = formatTagged(segments[(at + 1) % segments.length].target);
      const faulty = seed(target, { source, other, to, terms: segments[at].terms });
      if (faulty === undefined || faulty === target) continue;
      seeded++;
      count(
        `${check}: ${fault}`,
        'caught',
        findings({ ...segments[at], target: parseTagged(faulty) }, others).length > 0,
      );
    }
  }
}

const percent = ([hits, all]) => ((100 * hits) / all).toFixed(1);
const rows = Object.entries(tally);
console.log('Segments flagged, in %');
console.table(
  Object.fromEntries(
    rows
      .filter(([, cells]) => !cells.caught)
      .map(([row, cells]) => [
        row,
        Object.fromEntries(Object.entries(cells).map(([column, cell]) => [column, +percent(cell)])),
      ]),
  ),
);
console.log(
  'Segments:',
  Object.entries(tally['any but spelling'])
    .map(([column, [, all]]) => `${column} ${all}`)
    .join(', '),
);
for (const [row, { caught }] of rows.filter(([, cells]) => cells.caught).sort())
  console.log(`${row}: caught ${percent(caught)}% of ${caught[1]}`);
