import { basename } from 'node:path';
import type { LanguagePair } from '../../../../native-engine/text/languages.ts';
import type { Segment } from '../../../formats/segment.ts';
import { readChosenFile } from '../../documents/files.ts';
import { readDocument } from '../../documents/read.ts';
import { engineText } from '../../suggestions/suggestion.ts';
import type { AlignedPair, Side } from '../views.ts';
import { alignSentences, type Sentence } from './sentences.ts';

const MOST_SENTENCES = 20_000;

async function sentencesIn(path: string, language: string): Promise<(Sentence & { segment: Segment })[]> {
  const name = basename(path);
  const { units } = await readDocument(name, await readChosenFile(path), language);
  const sentences = units
    .flatMap((unit) =>
      unit.sentences.map(({ source }, at) => ({
        segment: source,
        text: engineText(source),
        startsParagraph: at === 0,
      })),
    )
    .filter(({ text }) => text);
  if (sentences.length === 0) throw new Error(`${name} has no text to align.`);
  if (sentences.length > MOST_SENTENCES)
    throw new Error(`${name} has more than 20,000 sentences, which is the limit. Align it in parts.`);
  return sentences;
}

export async function alignDocuments(
  paths: Record<Side, string>,
  { from, to }: LanguagePair,
): Promise<AlignedPair[]> {
  const [source, target] = [await sentencesIn(paths.source, from), await sentencesIn(paths.target, to)];
  if (source.length === target.length && source.every(({ text }, at) => text === target[at].text))
    throw new Error(
      `${basename(paths.target)} has the same text as ${basename(paths.source)}. A bilingual file needs no aligning: import it as a memory.`,
    );
  return alignSentences(source, target).map(({ i, a, j, b, doubtful }) => ({
    source: source.slice(i - a, i).map(({ segment }) => segment),
    target: target.slice(j - b, j).map(({ segment }) => segment),
    doubtful,
  }));
}
