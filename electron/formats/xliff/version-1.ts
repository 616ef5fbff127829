import type { OpenedFile } from '../filter.ts';
import { fit } from '../memory/languages.ts';
import type { XmlDocument } from '../xml/document.ts';
import { childrenNamed } from '../xml/elements.ts';
import { memoq } from './memoq.ts';
import { Output } from './output.ts';
import { withSubs } from './passage.ts';
import { PLAIN } from './plain.ts';
import { unitsOf } from './structure.ts';
import { trados } from './trados.ts';
import { readTransUnit } from './trans-unit.ts';
import { planRewrite, writeTransUnit } from './write.ts';

/** XLIFF 1.0 to 1.2. A unit's id is its file's number, its own id and, after `#`, its segment's. */
export function openVersion1(
  document: XmlDocument,
  bytes: Uint8Array,
  format: string | undefined,
): OpenedFile {
  const { root } = document;
  const dialect = format === PLAIN.name ? PLAIN : (trados(root) ?? memoq(root) ?? PLAIN);
  const elements = childrenNamed(root, 'file');
  const declared = (name: string): string | undefined =>
    elements.find((file) => file.attributes[name])?.attributes[name];
  const [from, to] = [declared('source-language'), declared('target-language')];

  const files = elements.map((element, index) => {
    const own: string | undefined = element.attributes['target-language'];
    const isApart = own && to && own !== to && fit(own, to) === 0;
    const notes = isApart ? [`This part of the file is to be translated into ${own}.`] : [];
    const transUnits = unitsOf(element, index + 1)
      .filter((placed) => !dialect.isStructure?.(placed.element))
      .map((placed) => readTransUnit({ ...placed, notes: [...notes, ...placed.notes] }, dialect));
    return { element, transUnits };
  });
  const passages = withSubs(files.flatMap((file) => file.transUnits.flatMap((unit) => unit.passages)));

  return {
    format: dialect.name,
    units: passages.flatMap(({ unit }) => unit ?? []),
    from,
    to,
    async write(targets, language) {
      const output = new Output(document, dialect);
      const recorder = dialect.recorder(output);
      const isOther = language !== undefined && !(to && fit(to, language) > 0);
      for (const { element, transUnits } of files) {
        const newLanguage = isOther || !element.attributes['target-language'] ? language : undefined;
        const rewrites = transUnits.flatMap((transUnit) => planRewrite(transUnit, targets, output) ?? []);
        for (const rewrite of rewrites) {
          recorder.record(rewrite);
          if (newLanguage && rewrite.transUnit.target?.attributes['xml:lang'])
            rewrite.targetAttributes['xml:lang'] = newLanguage;
          writeTransUnit(rewrite, output);
        }
        if (rewrites.length > 0 && newLanguage)
          output.setAttributes(element, { 'target-language': newLanguage });
      }
      recorder.finish?.();
      return output.finish() ?? bytes;
    },
  };
}
