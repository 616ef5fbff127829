import type { PartEditor } from '../office/editor.ts';
import { byDirection, hasRightToLeft } from '../office/language.ts';
import { writeTagged } from '../office/tagged.ts';
import { plainText, sameSegment, type Segment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import {
  attributeName,
  attributeOf,
  childNamed,
  declarationsOf,
  elementsOf,
  prefixOf,
} from '../xml/elements.ts';
import type { AttributeChanges } from '../xml/markup.ts';
import { propertiesOf } from './content.ts';
import type { Paragraph } from './paragraph.ts';
import { isOn, runContent } from './word.ts';

/** The schema's order for each list of properties, which Word insists on. Names that are not listed come last. */
const ORDERS = {
  rPr: `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
    snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign
    rtl cs em lang eastAsianLayout specVanish oMath`.split(/\s+/),
  pPr: `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
    suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi`.split(
    /\s+/,
  ),
  tblPr: ['tblStyle', 'tblpPr', 'tblOverlap', 'bidiVisual'],
};
/** Word has a second bold, italic and size for complex scripts such as Arabic. */
const TWINS = ['b', 'i', 'sz'];

export function writeParagraph(editor: PartEditor, paragraph: Paragraph, target: Segment): void {
  const { element, joined, tagged, strays, declarations } = paragraph;
  const properties = childNamed(element, 'pPr');
  const bidi = childNamed(properties, 'bidi');
  const wasRightToLeft = bidi ? isOn(bidi) : hasRightToLeft(plainText(tagged.tags.source));
  const isRightToLeft = editor.language?.isRightToLeft ?? wasRightToLeft;
  if (sameSegment(target, tagged.tags.source) && (!isRightToLeft || wasRightToLeft)) return;

  for (const earlier of joined) editor.remove(earlier);
  editor.replace(element, () => {
    let head = editor.render(properties ? [properties] : []);
    if (editor.language && (isRightToLeft ? !isOn(bidi) : wasRightToLeft)) {
      const direction = property(editor, element, 'bidi', isRightToLeft ? {} : { val: '0' });
      head = propertyList(editor, element, 'pPr', properties, { bidi: direction });
    }
    const content = writeTagged(editor, tagged, target, (text, model) =>
      byDirection(text, isRightToLeft)
        .map((stretch) => run(editor, model?.run ?? element, stretch.text, stretch.isRightToLeft))
        .join(''),
    );
    return editor.xml.element(element, head + editor.render(strays) + content, declarations);
  });
}

/** Puts the first column on the side where reading starts. */
export function turnTable(editor: PartEditor, table: XmlElement, isRightToLeft: boolean | undefined): void {
  const old = childNamed(table, 'tblPr');
  if (!old || isRightToLeft !== !isOn(childNamed(old, 'bidiVisual'))) return;
  const bidiVisual = property(editor, table, 'bidiVisual', isRightToLeft ? {} : { val: '0' });
  editor.replace(old, () => propertyList(editor, table, 'tblPr', old, { bidiVisual }));
}

/** A run that looks like `model`, or a plain one if that is the paragraph. */
function run(editor: PartEditor, model: XmlElement, text: string, isRightToLeft: boolean): string {
  const prefix = prefixOf(model);
  const old = propertiesOf(model);
  const properties = propertyList(editor, model, 'rPr', old, runChanges(editor, model, old, isRightToLeft));
  const declarations = editor.xml.attributes(declarationsOf(model));
  return `<${prefix}r${declarations}>${properties}${runContent(text, prefix, editor.xml)}</${prefix}r>`;
}

function runChanges(
  editor: PartEditor,
  model: XmlElement,
  old: XmlElement | undefined,
  isRightToLeft: boolean,
): Record<string, string> {
  const changes: Record<string, string> = {
    rPrChange: '',
    rtl: isRightToLeft ? property(editor, model, 'rtl', {}) : '',
  };
  if (!editor.language) return changes;
  const { code, slot } = editor.language;
  changes.lang = property(editor, model, 'lang', { val: code, [slot]: code });

  const wasComplex = isOn(childNamed(old, 'rtl')) || isOn(childNamed(old, 'cs'));
  if (wasComplex !== (slot === 'bidi')) {
    changes.cs = '';
    for (const name of TWINS) {
      const [from, to] = wasComplex ? [`${name}Cs`, name] : [name, `${name}Cs`];
      const twin = childNamed(old, from);
      if (twin) changes[to] = property(editor, model, to, { val: attributeOf(twin, 'val') });
    }
  }
  // The hint would set quotation marks and dashes in the East Asian font.
  const fonts = childNamed(old, 'rFonts');
  const hint = fonts && attributeName(fonts, 'hint');
  if (hint && slot === 'val') changes.rFonts = editor.xml.element(fonts, '', { [hint]: undefined });
  return changes;
}

/** A list of properties with some replaced, by local name. An empty string removes one. */
function propertyList(
  editor: PartEditor,
  owner: XmlElement,
  local: keyof typeof ORDERS,
  old: XmlElement | undefined,
  changes: Record<string, string>,
): string {
  const order = ORDERS[local];
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const kept = (old ? elementsOf(old) : [])
    .map((child) => [child.namespace === owner.namespace ? child.local : '', editor.render([child])])
    .filter(([name]) => !Object.hasOwn(changes, name));
  const content = [...kept, ...Object.entries(changes)]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, xml]) => xml)
    .join('');
  const name = prefixOf(owner) + local;
  return content && (old ? editor.xml.element(old, content) : `<${name}>${content}</${name}>`);
}

function property(editor: PartEditor, owner: XmlElement, local: string, values: AttributeChanges): string {
  // Attributes need a prefix even where the elements go without.
  const prefix = prefixOf(owner);
  const attributes = Object.entries(values).map(([name, value]) => [`${prefix || 'w:'}${name}`, value]);
  if (!prefix) attributes.unshift(['xmlns:w', owner.namespace]);
  return `<${prefix}${local}${editor.xml.attributes(Object.fromEntries(attributes))}/>`;
}
