import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { SentencePair } from '../../native-engine/decode/aligner.ts';
import { cuesFor } from '../../native-engine/decode/guide/cues.ts';
import type { Occasion } from '../../native-engine/decode/guide/evidence.ts';
import { chooseExamples, type ExampleSource } from '../../native-engine/decode/guide/examples.ts';
import { offer } from '../../native-engine/decode/guide/guide.ts';
import { lowerWords, Precedents } from '../../native-engine/decode/guide/precedents.ts';
import { Model } from '../../native-engine/decode/model.ts';
import { Reader, sentencePairs } from '../../native-engine/decode/reader.ts';
import type { Guide } from '../../native-engine/decode/search.ts';
import { Learner } from '../../native-engine/train/learner.ts';
import { corpus, DEV_CACHE } from '../support/data.ts';
import { realModel } from '../support/real-models.ts';

const PAIR = { from: 'en', to: 'de' };

/** One token of a reference: what the model and the precedents offered, and what the translator wrote. */
export interface Step {
  written: number;
  logProbs: Map<number, number>;
  occasions: Map<number, Occasion[]>;
}

function memoryOf(pairs: SentencePair[]): ExampleSource {
  const letters = new Map<string, string>();
  const spell = (text: string) =>
    lowerWords(text)
      .map((word) => letters.get(word) ?? letters.set(word, String.fromCharCode(letters.size)).get(word))
      .join('');
  const likeness = (a: string, b: string) => 1 - distance(a, b) / Math.max(a.length, b.length);
  return {
    closest: (source, count) =>
      pairs
        .map((pair) => ({ pair, score: likeness(spell(source), spell(pair.source)) }))
        .filter(({ score }) => score >= 0.5)
        .reverse()
        .sort((a, b) => b.score - a.score)
        .slice(0, count)
        .map(({ pair }) => pair),
    latestWith: (word, count) =>
      pairs
        .filter(({ source }) => source.toLowerCase().includes(word) && lowerWords(source).includes(word))
        .slice(-count)
        .reverse(),
  };
}

/** Plays a translator over the first lines of a corpus, and has the model follow each reference before it learns it. */
export async function recordSteps(name: string, lines: number) {
  const folder = mkdtempSync(join(tmpdir(), 'tulka-'));
  const choice = {
    folder: await realModel('t5-small'),
    cacheFolder: join(DEV_CACHE, 'prepared'),
    threads: 1,
    adapter: join(folder, 'adapter'),
  };
  const [model, learner] = [await Model.load(choice), await Learner.load(choice)];
  const reader = new Reader(model);
  const analyser = new Precedents(model, reader);
  const [sources, targets] = [corpus(`${name}.en`), corpus(`${name}.de`)];
  const approved: SentencePair[] = [];
  const memory = memoryOf(approved);
  const steps: Step[] = [];

  for (const [line, source] of sources.slice(0, lines).entries()) {
    const pair = { source, target: targets[line] };
    const precedents = await analyser.of(await chooseExamples(source, memory), PAIR);
    const read = sentencePairs(pair, PAIR).flatMap(
      (sentence) => reader.pair(sentence, reader.lead(PAIR), PAIR.to, 90) ?? [],
    );
    const guides = read.map((sentence): Guide => {
      const cues = cuesFor(sentence.source, precedents);
      return (hypothesis) => {
        const written = sentence.target.ids[hypothesis.ids.length] ?? model.checkpoint.config.endId;
        const { asked, weigh } = offer(cues, hypothesis);
        return {
          asked: [...asked, written],
          steer(prediction) {
            const { logProbs, occasions } = weigh(prediction);
            steps.push({
              written,
              occasions,
              logProbs: logProbs.set(written, prediction.askedLogProbs[asked.length]),
            });
            return { ids: [written], logProbs: Float32Array.of(0) };
          },
        };
      };
    });
    if (read.length > 0)
      await model.search(
        read.map((sentence) => sentence.source.ids),
        { beam: 1, limit: () => 100, guides },
      );
    await learner.learn(choice.adapter, { ...PAIR, pairs: [pair], mark: approved.push(pair) });
  }
  await Promise.all([model.release(), learner.release()]);
  rmSync(folder, { recursive: true });
  return steps;
}
