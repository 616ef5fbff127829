import {
  chooseExamples,
  type ExampleSource,
  type GuideExample,
} from '../../../native-engine/decode/guide/examples.ts';

export async function examplesFor(
  texts: readonly string[],
  memory: ExampleSource,
): Promise<GuideExample[][]> {
  const examples: GuideExample[][] = [];
  for (const text of texts) examples.push(await chooseExamples(text, memory));
  return examples;
}
