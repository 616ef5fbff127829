import type { LanguagePair } from '../../native-engine/text/languages.ts';
import type { Segment } from '../formats/segment.ts';
import { examplesFor } from '../workbench/memory/examples.ts';
import { exampleSource } from '../workbench/memory/look-up.ts';
import { recall } from '../workbench/memory/matches.ts';
import { entriesIn } from '../workbench/suggestions/steering.ts';
import { engineText, toSuggestion, type Suggestion } from '../workbench/suggestions/suggestion.ts';
import { inChunks, withModel } from './engine.ts';
import { loadGlossaries } from './glossaries.ts';
import type { ModelOptions } from './options.ts';
import { report } from './output.ts';

export interface SuggestOptions extends ModelOptions, LanguagePair {
  readonly model: string;
  readonly glossary?: readonly string[];
  readonly memory?: readonly string[];
}

const DOUBTS_NAMED = 10;

function isUnmet({ outcome }: Suggestion['hits'][number]): boolean {
  return !['right', 'steered', 'edited', 'other-name'].includes(outcome);
}

/** The target that the editor would suggest for each source. A source with no text is its own target. */
export async function suggest(sources: readonly Segment[], options: SuggestOptions): Promise<Segment[]> {
  const { from, to, beam, batch } = options;
  const glossary = await loadGlossaries(options.glossary ?? [], { from, to });
  const memory =
    options.memory && (await (await import('./memories.ts')).loadMemories(options.memory, { from, to }));
  const matches = sources.map((source) => memory && recall(memory.db, memory.memoryId, source));
  const texts = sources.map((source, index) => (matches[index] ? '' : engineText(source)));
  // Sorted, so that each chunk holds texts of a like length and its batches need little padding.
  const distinct = [...new Set(texts)].filter(Boolean).sort((a, b) => a.length - b.length);
  const translations = await withModel(options.model, options, (engine, model) =>
    inChunks('Translating', distinct, async (chunk) => {
      const examples = memory && (await examplesFor(chunk, exampleSource(memory.db, memory.memoryId)));
      const entries = chunk.map((text) => entriesIn(text, glossary));
      return engine.translate(model, chunk, { from, to, beam, batch, examples, entries });
    }),
  );
  const byText = new Map(distinct.map((text, index) => [text, translations[index]]));

  const doubted: string[] = [];
  const targets = sources.map((source, index) => {
    const translation = byText.get(texts[index]);
    if (!translation) return matches[index]?.target ?? source;
    const { target, doubts, hits } = toSuggestion(source, translation, glossary);
    const faults = [...doubts, ...hits.filter(isUnmet).map(({ entry }) => `term "${entry.source}"`)];
    if (faults.length > 0) doubted.push(`${index + 1} (${faults.join(', ')})`);
    return target;
  });
  if (doubted.length > 0) {
    const more = doubted.length > DOUBTS_NAMED ? ` and ${doubted.length - DOUBTS_NAMED} more` : '';
    report(`Check these of the segments translated: ${doubted.slice(0, DOUBTS_NAMED).join(', ')}${more}.`);
  }
  return targets;
}
