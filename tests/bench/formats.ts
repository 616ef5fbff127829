import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { docx, paragraph, run } from '../support/docx.ts';
import { drawingParagraph, drawingRun, odt, pptx, shape, slide, xlsx } from '../support/office.ts';

/** A page has 12 paragraphs of 42 words, each in 7 runs. */
const PARAGRAPHS = 12;
const RUNS = 7;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const BOLD_STYLE =
  '<style:style style:name="b" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>';

/** For each format: a run, which may be bold; a paragraph of runs; and a file of pages of paragraphs. */
const FORMATS = {
  docx: {
    run: (text, isBold) => run(text, `${isBold ? '<w:b/>' : ''}<w:lang w:val="en-GB"/>`),
    paragraph,
    file: (pages) => docx(pages.flat().join('')),
  },
  pptx: {
    run: (text, isBold) => drawingRun(text, `lang="en-GB"${isBold ? ' b="1"' : ''}`),
    paragraph: drawingParagraph,
    file: (pages) => pptx(...pages.map((page, index) => slide(`slide${index}.xml`, shape(page.join(''))))),
  },
  xlsx: {
    run: (text, isBold) => `<r><rPr>${isBold ? '<b/>' : ''}<sz val="11"/></rPr><t>${text}</t></r>`,
    paragraph: (runs) => runs,
    file: (rows) => xlsx([{ rows }]),
  },
  odt: {
    run: (text, isBold) => `<text:span${isBold ? ' text:style-name="b"' : ''}>${text}</text:span>`,
    paragraph: (runs) => `<text:p>${runs}</text:p>`,
    file: (pages) => odt(pages.flat().join(''), { automatic: BOLD_STYLE }),
  },
};

function withPages(format, count) {
  const runs = (id) =>
    times(RUNS, (index) => format.run(`Clause ${id} binds both the parties. `, index === 3));
  return format.file(
    times(count, (page) => times(PARAGRAPHS, (at) => format.paragraph(runs(`${page}.${at}`).join('')))),
  );
}

function withRuns(format, count) {
  return format.file([[format.paragraph(times(count, (index) => format.run('ab ', index % 2)).join(''))]]);
}

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(name, bytes) {
  let file;
  const open = await milliseconds(async () => (file = await openFile(name, bytes)));
  const targets = new Map(
    file.units.map(({ id, source }) => [id, { target: pseudo(source), state: 'draft' }]),
  );
  return `${open} / ${await milliseconds(() => file.write(targets, 'de'))}`;
}

const table = {};
for (const [extension, format] of Object.entries(FORMATS)) {
  const name = `a.${extension}`;
  await measure(name, withPages(format, 10));
  table[extension] = {
    '100 pages': await measure(name, withPages(format, 100)),
    '1,000 pages': await measure(name, withPages(format, 1000)),
    '640 runs': await measure(name, withRuns(format, 640)),
    '6,400 runs': await measure(name, withRuns(format, 6400)),
  };
}
console.log('Milliseconds to open / to export');
console.table(table);
