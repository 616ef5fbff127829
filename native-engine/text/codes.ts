import { spansOf, type Span } from './span.ts';

export const any = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');

/** Links, e-mail addresses, paths and named variables. */
export const ADDRESS = any(
  /\b(?:[a-z][a-z+]{1,15}:\/\/|www\.|mailto:)[!#-;=?-~\p{sc=Latin}]*[\w/=#&\p{sc=Latin}-]/u,
  /(?<![\p{sc=Latin}\w.+-])[\p{sc=Latin}\w.+-]{1,64}@[\p{sc=Latin}\w-]+(?:\.[\w-]+)+/u,
  /(?<!\w)(?:[A-Za-z]:|\\)\\[!-~]*[\w\\]/u,
  /(?<![^\s("'])(?:~|\.{0,2})(?:\/[\w.-]*\w){2,}\/?/u,
  /\$?\{\{? ?[\w.:,$#-]{0,40}(?: \w{1,20})? ?\}\}?|\$[([]\w{1,40}[)\]]|%\(\w{1,40}\)[sdif]|%\{\w{1,40}\}/u,
);

/** Placeholders, identifiers, file names, options and part numbers. */
export const CODE = any(
  /%(?:\d\$)?(?:0?\d)?(?:\.\d)?(?:l{0,2}[sdifux](?![a-z])|@)|(?<!\d)%\d(?!\d)|(?<!\w)[%$][A-Za-z]\w+%?/u,
  /\b[A-Za-z][A-Za-z\d]*_\w+/u,
  /(?<![\w.-])[A-Za-z][\w.-]{1,80}\.(?:com|org|net|edu|gov|io|eu|de|exe|dll|txt|xml|html?|pdf|docx?|xlsx?|pptx?|od[tsp]|csv|json|ya?ml|ini|log|js|py|png|jpe?g|zip)\b/u,
  /(?<![\w-])--[a-z][a-z-]*[a-z]/u,
  /\b[A-Z]+[-/]?\d[A-Z\d]*(?:[-/][A-Z\d]+)*\b/u,
);

/** Another system's output may have its tags and entities written out. */
const MARKUP = /<\/?[\w:-]+(?: [\w:-]+=[^<>]{0,300})?\/?>|&#?\w{1,10};/u;
/** Every one of them has this, and most sentences have not. */
const SIGN = /[\d_%$@{<&\\/]|\.\w|--/;
const PROTECTED = any(ADDRESS, CODE, MARKUP);

/** Tells whether a span cuts a code. A word inside one is not that word, though an entry may be all of "Node.js". */
export function codeFinder(text: string): (span: Span) => boolean {
  if (!SIGN.test(text)) return () => false;
  const codeAt = new Array<Span | undefined>(text.length);
  for (const code of spansOf(text, PROTECTED)) codeAt.fill(code, code.start, code.end);
  return ({ start, end }) => (codeAt[start]?.start ?? start) < start || (codeAt[end - 1]?.end ?? end) > end;
}
