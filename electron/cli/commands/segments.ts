import { formatTagged } from '../../formats/notation.ts';
import { readDocument } from '../../workbench/documents/read.ts';
import { documentName, readInput } from '../files.ts';
import { joinLines, write } from '../output.ts';

export async function segments(file: string, { from }: { from?: string }): Promise<void> {
  const { units } = await readDocument(documentName(file), await readInput(file), from);
  const lines = units.flatMap(({ id, sentences, target = [] }) =>
    sentences.map(({ source }, index) =>
      JSON.stringify({
        id: sentences.length === 1 ? id : `${id}#${index + 1}`,
        source: formatTagged(source),
        target: formatTagged(target),
      }),
    ),
  );
  await write(joinLines(lines));
}
