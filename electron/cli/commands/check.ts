import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { examine, rivalsAmong } from '../../workbench/checks/examine.ts';
import { readDocument } from '../../workbench/documents/read.ts';
import { documentLanguages } from '../document.ts';
import { documentName, readInput } from '../files.ts';
import { loadGlossaries } from '../glossaries.ts';
import { joinLines, report, write } from '../output.ts';

export async function check(
  file: string,
  options: Partial<LanguagePair> & { glossary?: string[] },
): Promise<void> {
  const name = documentName(file);
  const document = await readDocument(name, await readInput(file), options.from);
  if (!document.bilingual)
    throw new Error(`${name} is not a bilingual file, so it has no translations to check.`);
  const { from, to } = documentLanguages(name, document, options);
  if (!from || !to) throw new Error(`${name} does not declare both languages. Give --from and --to.`);
  const brief = {
    from,
    to,
    glossary: await loadGlossaries(options.glossary ?? [], { from, to }),
    off: [],
    longest: null,
  };
  const units = document.units.map(({ id, source, target = [], locked }) => ({ id, source, target, locked }));
  const rivals = rivalsAmong(units);
  const open = units.filter(({ locked }) => !locked);
  const lines = open.flatMap((unit) =>
    examine(unit, brief, { ...rivals(unit), unknown: new Set() }).map(({ check, message }) =>
      JSON.stringify({ id: unit.id, check, message }),
    ),
  );
  await write(joinLines(lines));
  report(`Segments checked: ${open.length}. Findings: ${lines.length}.`);
}
