import { formatTagged } from '../../formats/notation.ts';
import { openDocument, type DocumentOptions } from '../document.ts';
import { documentName, readInput } from '../files.ts';
import { joinLines, write } from '../output.ts';

export async function segments(file: string, options: DocumentOptions): Promise<void> {
  const { units } = await openDocument(documentName(file), await readInput(file), options);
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
