import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeMemory } from '../../electron/formats/memory/write.ts';
import { parseTagged } from '../../electron/formats/notation.ts';
import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { readMemory } from '../../electron/workbench/memory-files/read.ts';

const UNITS = 200_000;
const PAIR = { from: 'en-US', to: 'de-DE' };

const sentence = (bold, index) =>
  `Select the ${bold} number ${index} and then choose the command to format its cells.`;
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const cue = (index) => `${index}\n00:00:01.000 --> 00:00:02.000\n${sentence('<b>table</b>', index)}\n\n`;

const FILES = {
  html: (count) => repeated(count, (index) => `<p>${sentence('<b>table</b>', index)}</p>\n`).join(''),
  md: (count) => repeated(count, (index) => `${sentence('**table**', index)}\n\n`).join(''),
  srt: (count) => repeated(count, cue).join(''),
  json: (count) => JSON.stringify(repeated(count, (index) => sentence('{name}', index))),
};

/** Of the processor, which a busy computer does not change. */
async function milliseconds(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

async function measure(extension, count) {
  const bytes = Buffer.from(FILES[extension](count));
  let file;
  const open = await milliseconds(async () => (file = await openFile(`a.${extension}`, bytes)));
  const targets = new Map(
    file.units.map(({ id, source }) => [id, { target: pseudo(source), state: 'draft' }]),
  );
  return `${open} / ${await milliseconds(() => file.write(targets, 'de'))}`;
}

const table = {};
for (const extension of Object.keys(FILES)) {
  await measure(extension, 500);
  table[extension] = {
    '2,000 paragraphs': await measure(extension, 2000),
    '20,000': await measure(extension, 20_000),
  };
}
console.log('Milliseconds to open / to export');
console.table(table);

function* units() {
  for (let index = 0; index < UNITS; index++) {
    const source = parseTagged(sentence(index % 5 ? 'table' : '<1>table</1>', index));
    const time = 1.6e12 + index * 1000;
    yield {
      source,
      target: pseudo(source),
      author: 'a',
      created: time,
      changed: time,
      properties: [['x-Origin', 'TM']],
    };
  }
}

const folder = mkdtempSync(join(tmpdir(), 'tulka-'));
const path = join(folder, 'a.tmx');
await writeFile(path, writeMemory(path, units(), PAIR));
const reading = await milliseconds(async () => {
  for await (const item of readMemory(path, PAIR)) if ('problem' in item) throw new Error(item.problem);
});
console.log(`TMX: ${((reading * 1000) / UNITS).toFixed(1)} s to read a million units`);
rmSync(folder, { recursive: true });
