import type { HtmlElement } from './html-tree.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** They end the sentence before them. Every other element, also one that HTML lacks, is inline. */
export const BLOCKS =
  setOf(`html head body title base link meta address article aside blockquote caption center
  col colgroup datalist dd desc details dialog dir div dl dt fieldset figcaption figure footer form frame frameset
  h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav noframes noscript ol optgroup option p pre
  search section summary table tbody td template text tfoot th thead tr ul`);

/** One tag in their sentence. Any text in them makes units of its own. */
export const EMBEDDED = setOf(
  'applet audio canvas embed iframe img input map object picture rt select svg textarea video',
);

/** One tag in their sentence, with nothing to translate. */
export const CODE = setOf('math rp script style xmp');

/** Side by side with no words between, as in a menu, each is a unit. */
export const CONTROLS = setOf('a button label');

/** Never menus: links side by side in these are words of one sentence. */
export const PROSE = setOf('blockquote dd dt h1 h2 h3 h4 h5 h6 li p');

export const KEEP_SPACE = setOf('listing pre textarea');

const ATTRIBUTES =
  `abbr alt aria-description aria-label aria-placeholder aria-roledescription aria-valuetext label
  placeholder summary title`.split(/\s+/);
const META_TEXTS =
  /^(?:(?:og:|twitter:|dc\.)?(?:title|description|image:alt)|keywords|abstract|og:site_name|application-name)$/i;
/** These inputs show their value as text, where the others send it. */
const SHOWN_VALUES = /^(?:button|reset|submit|text|search)$/i;

export function translatableAttributes({ name, attributes }: HtmlElement): string[] {
  const names = ATTRIBUTES.filter((attribute) => attributes[attribute]);
  if (name === 'meta' && META_TEXTS.test(attributes.name ?? attributes.property ?? '')) names.push('content');
  if (name === 'input' && SHOWN_VALUES.test(attributes.type ?? 'text')) names.push('value');
  return names;
}

/** Undefined if the element leaves it to its parent. */
export function translateFlag({ attributes }: HtmlElement): boolean | undefined {
  const flag = attributes.translate?.toLowerCase();
  if (flag === 'no' || /(?:^|\s)notranslate(?:\s|$)/.test(attributes.class ?? '')) return false;
  return flag === 'yes' || flag === '' ? true : undefined;
}
