import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Unit } from '../../formats/filter.ts';
import { formatTagged, parseTagged } from '../../formats/notation.ts';
import { pseudo } from '../../formats/pseudo.ts';
import { sameSegment, type Segment } from '../../formats/segment.ts';
import { checkOutput, documentName, readInput, readLines, writeOutput } from '../files.ts';
import type { ModelOptions } from '../options.ts';
import { joinLines, report } from '../output.ts';

interface Options extends ModelOptions, Partial<LanguagePair> {
  readonly output?: string;
  readonly srx?: string;
  readonly lines?: boolean;
  readonly pseudo?: boolean;
  readonly copySource?: boolean;
  readonly glossary?: readonly string[];
  readonly memory?: readonly string[];
}

export async function translate(file: string, options: Options): Promise<void> {
  if (options.model === undefined && !options.pseudo && !options.copySource) {
    throw new Error('Say how to translate, with --model, --pseudo or --copy-source.');
  }
  const output = options.output ?? (options.lines ? '-' : undefined);
  if (output === undefined) throw new Error('Say where to write the translated document, with -o.');
  const inputs = [
    file,
    ...(options.srx ? [options.srx] : []),
    ...(options.glossary ?? []),
    ...(options.memory ?? []),
  ];
  await checkOutput(output, inputs);
  const bytes = await (options.lines ? translateLines : translateDocument)(file, options);
  await writeOutput(output, bytes, inputs);
}

async function translateLines(file: string, options: Options): Promise<Uint8Array> {
  const targets = await targetsOf((await readLines(file)).map(parseTagged), options);
  return Buffer.from(joinLines(targets.map(formatTagged)));
}

/** Many systems fill every target with its source. Among real translations, such a copy is one too. */
function untranslated<T extends Unit>(units: readonly T[]): T[] {
  const unlocked = units.filter(({ locked }) => !locked);
  const isPrefilled = unlocked.every(
    ({ source, target, state }) => !target?.length || (state === 'draft' && sameSegment(source, target)),
  );
  return isPrefilled ? unlocked : unlocked.filter(({ target }) => !target?.length);
}

async function translateDocument(file: string, options: Options): Promise<Uint8Array> {
  const { writeDocument } = await import('../../workbench/documents/write.ts');
  const { documentLanguages, openDocument } = await import('../document.ts');
  const name = documentName(file, options.output);
  const original = await readInput(file);
  const document = await openDocument(name, original, options);
  const languages = documentLanguages(name, document, options);
  const open = untranslated(document.units);
  if (open.length === 0) report(`${name} has nothing left to translate, and is written as it is.`);
  const sources = open.flatMap((unit) => unit.sentences.map(({ source }) => source));
  const targets = await targetsOf(sources, { ...options, ...languages });
  const origin = options.model === undefined ? undefined : ('machine' as const);
  let next = 0;
  const units = open.map((unit) => ({
    ...unit,
    targets: unit.sentences.map(() => ({ target: targets[next++], state: 'draft' as const, origin })),
  }));
  return writeDocument(name, original, units, languages.to);
}

async function targetsOf(sources: readonly Segment[], options: Options): Promise<readonly Segment[]> {
  const { model, from, to } = options;
  if (model === undefined) {
    return sources.map((source) => (options.pseudo && formatTagged(source).trim() ? pseudo(source) : source));
  }
  if (!from || !to)
    throw new Error(`Give the ${from ? 'target language with --to' : 'source language with --from'}.`);
  const { suggest } = await import('../suggest.ts');
  return suggest(sources, { ...options, model, from, to });
}
