import { setImmediate as breathe } from 'node:timers/promises';
import {
  chooseExamples,
  type ExampleSource,
  type GuideExample,
} from '../../../native-engine/decode/guide/examples.ts';

/** The examples for each text. Look-ups in a large memory take milliseconds each, so other work goes between. */
export async function examplesFor(
  texts: readonly string[],
  memory: ExampleSource,
): Promise<GuideExample[][]> {
  const examples: GuideExample[][] = [];
  for (const text of texts) {
    if (examples.length > 0) await breathe();
    examples.push(chooseExamples(text, memory));
  }
  return examples;
}
