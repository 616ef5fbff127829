import type { Content, Text } from '../office/content.ts';
import type { PartEditor } from '../office/editor.ts';
import { hasRightToLeft } from '../office/language.ts';
import { describe } from '../office/looks.ts';
import type { Reading, Site } from '../office/reading.ts';
import { tagContent, writeTagged } from '../office/tagged.ts';
import { plainText, sameSegment } from '../segment.ts';
import { isDeclaration, type XmlElement } from '../xml/document.ts';
import {
  childNamed,
  childrenNamed,
  contentOf,
  declarationsOf,
  elementsOf,
  isTrue,
  prefixOf,
  textIn,
} from '../xml/elements.ts';
import type { AttributeChanges } from '../xml/markup.ts';

interface DrawingText extends Text {
  readonly run: XmlElement;
}

/** Lists of paragraph styles by level, nearest first. `centred` stands for a chart's or diagram's own layout. */
export type StyleLists = readonly XmlElement[] | 'centred';

/** Attributes and children of run properties that do not set one run's look apart from its neighbour's. */
const UNSEEN = new Set(
  'lang altLang dirty err noProof smtClean smtId bmk kumimoji rtl extLst panose pitchFamily charset'.split(
    ' ',
  ),
);
/** PowerPoint writes these on some runs and not on others, to no effect. */
const DEFAULTS = new Set(['baseline=0', 'strike=noStrike', 'normalizeH=0']);
const MIRRORED = new Map([
  ['l', 'r'],
  ['r', 'l'],
]);

/** A paragraph of a slide, a chart, a diagram or a shape in a sheet. */
export function addDrawingParagraph(
  reading: Reading,
  site: Site,
  element: XmlElement,
  lists: StyleLists,
): void {
  const tagged = tagContent(readContent(element), lookOf);
  if (!tagged) return;
  const { source } = tagged.tags;
  reading.add(site, element.index, source, (editor, target) => {
    const mayTurn = editor.language?.isRightToLeft || hasRightToLeft(plainText(source));
    const turn = mayTurn ? turning(editor, element, lists) : undefined;
    if (sameSegment(target, source) && turn?.rtl !== '1') return;
    editor.replace(element, () => {
      const prefix = prefixOf(element);
      const properties = childNamed(element, 'pPr');
      const head = turn
        ? changed(editor, `${prefix}pPr`, properties, turn)
        : editor.render(properties && [properties]);
      const content = writeTagged(editor, tagged, target, (text, model) =>
        writeRuns(editor, (model as DrawingText).run, text),
      );
      return editor.xml.element(
        element,
        head + content + editor.render(childrenNamed(element, 'endParaRPr')),
      );
    });
  });
}

function readContent(paragraph: XmlElement): Content<DrawingText>[] {
  const content: Content<DrawingText>[] = [];
  for (const child of elementsOf(paragraph)) {
    const last = content.at(-1);
    if (child.local === 'r') {
      const text = childrenNamed(child, 't').map(textIn).join('');
      if (text) content.push({ kind: 'text', text, run: child });
    } else if (child.local === 'br') {
      // A break's own formatting shows only on an empty line.
      const run = last?.kind === 'text' && last.text !== '\n' ? last.run : child;
      content.push({ kind: 'text', text: '\n', run });
    } else if (child.local !== 'pPr' && child.local !== 'endParaRPr') {
      content.push({ kind: 'object', markup: [child] });
    }
  }
  return content;
}

function lookOf({ run }: DrawingText): string[] {
  const properties = childNamed(run, 'rPr');
  if (!properties) return [];
  return [
    ...Object.entries(properties.attributes)
      .filter(([name]) => !UNSEEN.has(name) && !isDeclaration(name))
      .map(([name, value]) => `${name}=${value}`)
      .filter((property) => !DEFAULTS.has(property)),
    ...elementsOf(properties)
      .filter(({ local }) => !UNSEEN.has(local))
      .map((child) => describe(child, (name) => UNSEEN.has(name))),
  ];
}

function writeRuns(editor: PartEditor, model: XmlElement, text: string): string {
  const prefix = prefixOf(model);
  const changes = {
    err: undefined,
    ...(editor.language && { lang: editor.language.code, altLang: undefined }),
  };
  const properties = changed(editor, `${prefix}rPr`, childNamed(model, 'rPr'), changes);
  const declarations = editor.xml.attributes(declarationsOf(model));
  const element = (local: string, content = ''): string =>
    `<${prefix}${local}${declarations}>${properties}${content}</${prefix}${local}>`;
  return text
    .split('\n')
    .map((line) => line && element('r', `<${prefix}t>${editor.xml.text(line)}</${prefix}t>`))
    .join(element('br'));
}

/** The element with other attributes, or a new one with this name. */
function changed(
  editor: PartEditor,
  name: string,
  old: XmlElement | undefined,
  changes: AttributeChanges,
): string {
  if (!old) return `<${name}${editor.xml.attributes(changes)}/>`;
  return editor.xml.element(old, editor.render([contentOf(old)]), changes);
}

/** The attributes that give a paragraph the target's direction, if it has the other. Alignment does not follow by itself. */
function turning(editor: PartEditor, paragraph: XmlElement, lists: StyleLists): AttributeChanges | undefined {
  const own = childNamed(paragraph, 'pPr');
  const level = `lvl${Number(own?.attributes.lvl ?? 0) + 1}pPr`;
  const styles =
    lists === 'centred' ? [] : lists.map((list) => elementsOf(list).find(({ local }) => local === level));
  const inherited = (name: string): string | undefined =>
    [own, ...styles].find((style) => style?.attributes[name])?.attributes[name];
  if (editor.language?.isRightToLeft !== !isTrue(inherited('rtl'))) return undefined;
  const { isRightToLeft } = editor.language;
  const alignment = inherited('algn') ?? (lists === 'centred' || !isRightToLeft ? '' : 'l');
  const algn = MIRRORED.get(alignment);
  return { ...(algn && { algn }), rtl: isRightToLeft ? '1' : '0' };
}
