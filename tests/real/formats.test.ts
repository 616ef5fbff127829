import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { GLOSSARY_EXTENSIONS } from '../../electron/formats/glossary/extensions.ts';
import { TEXT_FILTERS } from '../../electron/formats/filters/text.ts';
import { FILTERS, openFile } from '../../electron/formats/open.ts';
import { plainText } from '../../electron/formats/segment.ts';
import { readDocument } from '../../electron/workbench/documents/read.ts';
import { writeDocument } from '../../electron/workbench/documents/write.ts';
import { MEMORY_EXTENSIONS } from '../../electron/workbench/memory-files/read.ts';
import { splitByRules } from '../../electron/workbench/segmentation/split.ts';
import { DATA } from '../support/data.ts';
import { testContract } from '../support/filter-contract.ts';

const FILES = readdirSync(join(DATA, 'formats'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !/formats$|segmentation$/.test(entry.parentPath))
  .map(({ name, parentPath }) => {
    const extension = extname(name).slice(1);
    const filter = FILTERS.find(({ extensions }) => extensions.includes(extension));
    return { name, extension, filter, bytes: readFileSync(join(parentPath, name)) };
  });

test('every file is a document, a memory, a glossary or a set of rules', () => {
  const others = [...MEMORY_EXTENSIONS, ...GLOSSARY_EXTENSIONS, 'srx'];
  expect(FILES.filter(({ filter, extension }) => !filter && !others.includes(extension))).toEqual([]);
});

test.each(FILES.filter(({ filter }) => filter))(
  '$name opens, and takes a copy of its sentences',
  async ({ name, bytes, filter }) => {
    const { units, to } = await readDocument(name, bytes, 'en', {
      to: name.endsWith('.sdlppx') ? 'fr-CA' : undefined,
    });
    const open = units.filter((unit) => !unit.locked && !unit.target?.length);
    const copies = open.map((unit) => ({
      ...unit,
      targets: unit.sentences.map(({ source }) => ({ target: source, state: 'draft' })),
    }));
    const written = await writeDocument(name, bytes, copies, to ?? 'de');
    if (!filter.bilingual) return expect(Buffer.from(written).equals(bytes)).toBe(true);
    const texts = (all) =>
      all
        .map(({ source }) => plainText(source))
        .join('')
        .replace(/\s/g, '');
    expect(texts((await openFile(name, written, { to })).units)).toBe(texts(units));
  },
);

// The office and bilingual formats meet the contract in their own tests, beside independent readers.
for (const { name, bytes } of FILES.filter(({ filter }) => TEXT_FILTERS.includes(filter))) {
  testContract(name, bytes, { runs: 3 });
}

test.each(FILES.filter(({ extension }) => extension === 'srx'))(
  '$name splits by its rules',
  ({ name, bytes }) => {
    const [language, text] = name.includes('german')
      ? ['de', 'Das ist z. B. gut. Es regnet.']
      : ['en', name.includes('mcfilters') ? 'See Fig. 3 today. 20 came.' : 'Mr. Ames came. He sat down.'];
    expect(splitByRules({ name, content: bytes }, [text], language)[0]).toHaveLength(2);
  },
);
