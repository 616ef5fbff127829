/** Languages here are bare codes, such as `tr`. */
const DOTLESS_I = new Set(['tr', 'az']);
const ASCII = /^[ -~]*$/;

/** Lower case, composed, with one kind of apostrophe: the form in which words are compared. */
export function fold(text: string, language: string): string {
  if (!DOTLESS_I.has(language) && ASCII.test(text)) return text.toLowerCase();
  const composed = text.normalize().replace(/[’ʼ]/g, "'");
  return DOTLESS_I.has(language)
    ? composed.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase()
    : composed.replaceAll('İ', 'i').toLowerCase();
}

export function withoutAccents(text: string): string {
  if (ASCII.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replaceAll('ı', 'i');
}

export function upperCase(text: string, language: string): string {
  return DOTLESS_I.has(language) ? text.toLocaleUpperCase(language) : text.toUpperCase();
}

/** Leaves a word such as "iPhone" as it is. */
export function capitalise(text: string, language: string): string {
  return text.replace(/^\p{Ll}(?!\p{L}*\p{Lu})/u, (letter) => upperCase(letter, language));
}

export function startsUpper(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

export function startsLower(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function isAllCapitals(text: string): boolean {
  return /\p{Lu}\P{Lu}*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}
