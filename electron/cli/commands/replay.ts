import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../../../native-engine/service/engine.ts';
import { formatTagged, parseTagged } from '../../formats/notation.ts';
import type { Segment } from '../../formats/segment.ts';
import { nextLesson, syllabusOf } from '../../workbench/learning/lessons.ts';
import { approve } from '../../workbench/memory/entry.ts';
import { recall } from '../../workbench/memory/matches.ts';
import { insertVersion } from '../../workbench/storage/versions.ts';
import { entriesIn } from '../../workbench/suggestions/steering.ts';
import { engineText, toSuggestion } from '../../workbench/suggestions/suggestion.ts';
import { translateGuided } from '../../workbench/suggestions/translate.ts';
import { withModel } from '../engine.ts';
import { readParallel } from '../files.ts';
import { loadGlossaries } from '../glossaries.ts';
import { loadMemories } from '../memories.ts';
import { joinLines, showProgress, write } from '../output.ts';
import { suggest, type SuggestOptions } from '../suggest.ts';

const print = (targets: readonly Segment[]): Promise<void> => write(joinLines(targets.map(formatTagged)));

/** It is deleted when the process ends, also by a failure or Ctrl+C. */
function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tulka-replay-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  return folder;
}

export async function replay(
  sourceFile: string,
  referenceFile: string,
  options: SuggestOptions & { readonly learning: boolean },
): Promise<void> {
  const [sources, references] = (await readParallel([sourceFile, referenceFile])).map((lines) =>
    lines.map(parseTagged),
  );
  if (!options.learning) return print(await suggest(sources, options));

  const { from, to, beam, batch } = options;
  const glossary = await loadGlossaries(options.glossary ?? [], { from, to });
  const { db, memoryId } = await loadMemories([], { from, to });
  const version = insertVersion(db, { memoryId, modelKey: '', modelName: options.model, state: 'active' });
  const folder = temporaryFolder();
  const trainer = new Engine();
  await withModel(options.model, options, async (engine, base) => {
    const choice = { ...base, adapter: join(folder, 'adapter') };
    const suggestion = async (source: Segment): Promise<Segment> => {
      const text = engineText(source);
      const known = text ? recall(db, memoryId, source)?.target : source;
      if (known) return known;
      const [translation] = await translateGuided({ db, engine }, { choice, memoryId }, [text], {
        from,
        to,
        beam,
        batch,
        entries: [entriesIn(text, glossary)],
      });
      return toSuggestion(source, translation, glossary).target;
    };
    let mark = 0;
    for (const [line, source] of sources.entries()) {
      if (!process.stdout.isTTY) showProgress(`Replaying ${line} of ${sources.length}`);
      await print([await suggestion(source)]);
      if (line === sources.length - 1) break;
      approve(db, memoryId, { source, target: references[line] });
      const lesson = nextLesson(db, version, syllabusOf(db, version, mark));
      if (!lesson) continue;
      await trainer.learn(choice, lesson);
      mark = lesson.mark;
    }
  }).finally(() => trainer.stop());
}
