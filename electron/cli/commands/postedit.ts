import type { Link } from '../../../native-engine/decode/translation.ts';
import type { Outcome } from '../../../native-engine/entities/entry.ts';
import { phraseOf } from '../../../native-engine/entities/phrase.ts';
import { postEdit } from '../../../native-engine/entities/post-edit.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { readParallel } from '../files.ts';
import { loadGlossaries } from '../glossaries.ts';
import type { ModelOptions } from '../options.ts';
import { joinLines, report, write } from '../output.ts';

interface Options extends ModelOptions, LanguagePair {
  readonly glossary: readonly string[];
}

const UNFLAGGED: readonly Outcome[] = ['right', 'edited', 'other-name'];

export async function postedit(sourceFile: string, translationFile: string, options: Options): Promise<void> {
  const languages = { from: options.from, to: options.to };
  const [sources, targets] = await readParallel([sourceFile, translationFile]);
  const glossary = await loadGlossaries(options.glossary, languages);

  const links = new Map<number, Link[]>();
  if (options.model !== undefined) {
    const { inChunks, withModel } = await import('../engine.ts');
    const pairs = sources
      .map((source, line) => ({ line, source, target: targets[line] }))
      .filter(
        ({ source, target }) => target.trim() && glossary.find(phraseOf(source, glossary.from)).length > 0,
      );
    await withModel(options.model, options, async (engine, model) => {
      const aligned = await inChunks('Aligning', pairs, (chunk) => engine.align(model, chunk, languages));
      pairs.forEach(({ line }, index) => links.set(line, aligned[index]));
    });
  }

  const results = sources.map((source, line) =>
    postEdit(source, { text: targets[line], links: links.get(line) }, glossary),
  );
  await write(joinLines(results.map(({ text }) => text)));
  report(summary(results.flatMap(({ hits }) => hits.map(({ outcome }) => outcome))));
  results.forEach(({ hits }, line) => {
    for (const { entry, outcome } of hits) {
      if (!UNFLAGGED.includes(outcome)) report(`Line ${line + 1}: ${entry.source} (${outcome})`);
    }
  });
}

function summary(outcomes: readonly Outcome[]): string {
  const { right = [], edited = [], ...left } = Object.groupBy(outcomes, (outcome) => outcome);
  const reasons = Object.entries(left).map(([reason, { length }]) => `${length} ${reason}`);
  const counts = `${right.length} already right, ${edited.length} edited, ${outcomes.length - right.length - edited.length} left`;
  return `${outcomes.length} found: ${counts}${reasons.length > 0 ? ` (${reasons.sort().join(', ')})` : ''}`;
}
