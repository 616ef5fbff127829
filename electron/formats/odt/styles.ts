import type { Edition } from '../office/edition.ts';
import type { TargetLanguage } from '../office/language.ts';
import type { XmlPart } from '../office/package.ts';
import { isDeclaration, type XmlElement } from '../xml/document.ts';
import { attributeName, attributeOf, childNamed, elementsOf, findAll } from '../xml/elements.ts';
import type { AttributeChanges } from '../xml/markup.ts';
import { NAMESPACES, odfName } from './names.ts';

/** What sets the look of text apart, given the spans around it. */
export type SpanLook = (spans: readonly XmlElement[]) => string[];

const UNSEEN = /rsid$|:(?:language|country|script|rfc-language-tag)(?:-asian|-complex)?$/;
/** Each script has its own attributes for language and font. */
const SUFFIXES = { val: '', eastAsia: '-asian', bidi: '-complex' };
/** Readers differ on whether `start` and `end` turn with the text, so a side is named. */
const TO_LEFT = new Map(Object.entries({ left: 'right', right: 'left', end: 'left' }));
const TO_RIGHT = new Map([...TO_LEFT, ['start', 'right']]);
const TWINS = ['font-weight', 'font-style', 'font-size'];

export function spanLooks(root: XmlElement): SpanLook {
  const automatic = new Map<string | undefined, [string, string][]>();
  for (const style of elementsOf(childNamed(root, 'automatic-styles') ?? root)) {
    if (attributeOf(style, 'family') !== 'text') continue;
    const parent = attributeOf(style, 'parent-style-name');
    const own = Object.entries(childNamed(style, 'text-properties')?.attributes ?? {});
    const seen = own.filter(([name]) => !UNSEEN.test(name) && !isDeclaration(name));
    automatic.set(attributeOf(style, 'name'), parent ? [[parent, ''], ...seen] : seen);
  }
  return (spans) => {
    const properties = spans.flatMap((span): [string, string][] => {
      const name = attributeOf(span, 'style-name') ?? attributeOf(span, 'class-names');
      return automatic.get(name) ?? (name ? [[name, '']] : []);
    });
    return [...new Map(properties)].map(([name, value]) => `${name}=${value}`);
  };
}

/** Sets the language and direction in the default style, and in each style that has its own. */
export function restyle(edition: Edition, part: XmlPart): void {
  const { language, isRightToLeft } = edition;
  if (!language || !(edition.isTranslated || isRightToLeft)) return;
  const { root } = part.document;
  const editor = edition.editor(part);
  const amend = (element: XmlElement, changes: AttributeChanges): void => {
    const attributes = Object.entries(changes)
      .map(([name, value]) => [attributeName(element, name.replace(/.*:/, '')) ?? name, value] as const)
      .filter(([name, value]) => element.attributes[name] !== value);
    if (attributes.length === 0) return;
    editor.amend(element, { attributes: Object.fromEntries(attributes) });
    declare();
  };
  const declare = (): void =>
    editor.amend(root, { attributes: { 'xmlns:fo': NAMESPACES.fo, 'xmlns:style': NAMESPACES.style } });

  const common = childNamed(root, 'styles');
  const isDefault = (style: XmlElement): boolean =>
    odfName(style) === 'style:default-style' && attributeOf(style, 'family') === 'paragraph';
  const defaults = common && elementsOf(common).find(isDefault);
  const [text, paragraph] = ['text-properties', 'paragraph-properties'].map((local) =>
    childNamed(defaults, local),
  );
  const languages = languageAttributes(language);
  const direction = { 'style:writing-mode': isRightToLeft ? 'rl-tb' : 'lr-tb' };
  const otherDirection = isRightToLeft ? /^lr(?:-tb)?$/ : /^rl(?:-tb)?$/;

  const isProperties = (element: XmlElement): boolean => /^style:.*-properties$/.test(odfName(element));
  for (const element of findAll(root, isProperties)) {
    const own = attributeOf(element, `language${SUFFIXES[language.slot]}`);
    // zxx marks text that is in no language, such as code.
    if (element === text || (own && own !== 'zxx')) amend(element, languages);
    if (element.local === 'text-properties') amend(element, twinsOf(element, language));
    if (isRightToLeft === undefined) continue;
    const alignment = attributeOf(element, 'text-align') ?? (element === paragraph ? 'start' : '');
    const side = (isRightToLeft ? TO_RIGHT : TO_LEFT).get(alignment);
    if (side && element.local === 'paragraph-properties') amend(element, { 'fo:text-align': side });
    const mode = attributeOf(element, 'writing-mode');
    const isBasic = element === paragraph || element.local === 'page-layout-properties';
    if (otherDirection.test(mode ?? '') || (isRightToLeft && isBasic && !mode)) amend(element, direction);
  }

  if (!common) return;
  const first =
    !paragraph && isRightToLeft
      ? `<style:paragraph-properties fo:text-align="right"${editor.xml.attributes(direction)}/>`
      : '';
  const last = text ? '' : `<style:text-properties${editor.xml.attributes(languages)}/>`;
  if (!first && !last) return;
  declare();
  if (defaults) editor.amend(defaults, { first, last });
  else
    editor.amend(common, {
      first: `<style:default-style style:family="paragraph">${first}${last}</style:default-style>`,
    });
}

function languageAttributes({ code, slot }: TargetLanguage): AttributeChanges {
  const { language, region, script } = new Intl.Locale(code);
  const name = (local: string): string => `${slot === 'val' ? 'fo' : 'style'}:${local}${SUFFIXES[slot]}`;
  // A region such as 419 has no place in `country`.
  const country = region && /^[A-Z]+$/.test(region) ? region : undefined;
  return {
    [name('language')]: language,
    [name('country')]: country ?? 'none',
    [name('script')]: script,
    [`style:rfc-language-tag${SUFFIXES[slot]}`]: region === country ? undefined : code,
  };
}

/** Bold, italic and size for the target's script, where a style has them only for Latin text. */
function twinsOf(properties: XmlElement, { slot }: TargetLanguage): AttributeChanges {
  const missing = TWINS.filter(
    (name) => attributeOf(properties, name) && !attributeOf(properties, name + SUFFIXES[slot]),
  );
  return Object.fromEntries(
    missing.map((name) => [`style:${name}${SUFFIXES[slot]}`, attributeOf(properties, name)]),
  );
}
