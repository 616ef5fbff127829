import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { extensionOf } from '../../formats/file-name.ts';
import { GLOSSARY_EXTENSIONS, WRITTEN_GLOSSARY_EXTENSIONS } from '../../formats/glossary/extensions.ts';
import { readStretch } from '../../formats/memory/stream.ts';
import type { MemoryUnit } from '../../formats/memory/unit.ts';
import { conversionAdvice } from '../../formats/recognise.ts';
import { causeOf } from '../../workbench/cause.ts';
import { MEMORY_EXTENSIONS, memoryLanguages, readMemory } from '../../workbench/memory-files/read.ts';
import { checkOutput, isStandardOutput, nameOf, readInput, writeOutput } from '../files.ts';
import { report, showProgress } from '../output.ts';

const START_BYTES = 4096;
const PROBLEMS_NAMED = 100;
const UNITS_BETWEEN_PROGRESS = 10_000;
/** Two columns of text are copied whatever their languages. These stand in where nothing names them. */
const UNNAMED: LanguagePair = { from: 'qaa', to: 'qab' };

/** TSV holds either kind, and XML too: the output's name tells which, or else the content. */
async function kindOf(input: string, written: string): Promise<'memory' | 'glossary'> {
  const extension = extensionOf(input);
  const start = await readStretch(input, 0, START_BYTES).catch((cause: unknown) => {
    throw new Error(`${nameOf(input)} cannot be read: ${causeOf(cause)}`, { cause });
  });
  const [isMemory, isGlossary] = [MEMORY_EXTENSIONS, GLOSSARY_EXTENSIONS].map((list) =>
    list.includes(extension),
  );
  if (!isMemory && !isGlossary) {
    const advice =
      conversionAdvice(start, extension) ?? 'It is not a memory, a bilingual file or a glossary.';
    throw new Error(`${nameOf(input)}: ${advice}`);
  }
  if (!isMemory || !isGlossary) return isMemory ? 'memory' : 'glossary';
  if (extension === 'xml')
    return /<(?:\w+:)?tmx\b/.test(start.toString('latin1').replaceAll('\0', '')) ? 'memory' : 'glossary';
  return written === 'tmx' || (written === 'tsv' && extension === 'tsv') ? 'memory' : 'glossary';
}

async function convertMemory(
  input: string,
  output: string,
  written: string,
  asked: Partial<LanguagePair>,
): Promise<void> {
  const { writeMemory, WRITTEN_MEMORY_EXTENSIONS } = await import('../../formats/memory/write.ts');
  const name = nameOf(input);
  if (!WRITTEN_MEMORY_EXTENSIONS.includes(written)) {
    throw new Error(`${name} is converted to a memory, so the output’s name must end in .tmx or .tsv.`);
  }
  const { from, to } = await memoryLanguages(input, asked);
  if (written === 'tmx' && !(from && to)) {
    const missing = from
      ? 'target language. Give it with --to'
      : to
        ? 'source language. Give it with --from'
        : 'languages. Give them with --from and --to';
    throw new Error(`${name} does not name its ${missing}.`);
  }
  const languages = { from: from ?? UNNAMED.from, to: to ?? UNNAMED.to };
  let [count, skipped] = [0, 0];
  async function* units(): AsyncGenerator<MemoryUnit> {
    for await (const item of readMemory(input, languages)) {
      if ('problem' in item) {
        if (++skipped <= PROBLEMS_NAMED) report(`${name}, line ${item.line}: ${item.problem}`);
        continue;
      }
      if (++count % UNITS_BETWEEN_PROGRESS === 0) showProgress(`${count} units`);
      yield item;
    }
    if (count === 0 && skipped > 0) throw new Error(`${name} has no unit that can be read.`);
  }
  await writeOutput(output, writeMemory(`memory.${written}`, units(), languages), [input]);
  report(`Units: ${count} written${skipped > 0 ? `, ${skipped} left out` : ''}.`);
}

async function convertGlossary(
  input: string,
  output: string,
  written: string,
  asked: Partial<LanguagePair>,
): Promise<void> {
  if (!WRITTEN_GLOSSARY_EXTENSIONS.includes(written)) {
    throw new Error(
      `${nameOf(input)} is a glossary, so the output’s name must end in .tbx, .csv, .tsv or .xlsx.`,
    );
  }
  const { readGlossary } = await import('../../formats/glossary/read.ts');
  const { writeGlossary } = await import('../../formats/glossary/write.ts');
  const glossary = await readGlossary(nameOf(input), await readInput(input), asked);
  const name = isStandardOutput(output) ? `glossary.${written}` : nameOf(output);
  await writeOutput(output, await writeGlossary(name, glossary), [input]);
  report(`Entries: ${glossary.entries.length} written.`);
}

export async function convert(input: string, output: string, asked: Partial<LanguagePair>): Promise<void> {
  await checkOutput(output, [input]);
  const written = isStandardOutput(output) ? 'tsv' : extensionOf(output);
  const isMemory = (await kindOf(input, written)) === 'memory';
  await (isMemory ? convertMemory : convertGlossary)(input, output, written, asked);
}
