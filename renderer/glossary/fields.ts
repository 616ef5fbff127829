import type { EntryKind } from '../../electron/workbench/api.ts';

/** The empty value leaves it to the entry's spelling. */
export const KINDS: Record<EntryKind | '', string> = {
  '': 'Not set',
  term: 'Term',
  person: 'Person',
  place: 'Place',
  organisation: 'Organisation',
  product: 'Product',
  'do-not-translate': 'Do not translate',
};

export const CASE_RULES = {
  '': 'Names need their capitals',
  true: 'Exactly as written',
  false: 'Any letter case',
};

export type CaseRule = keyof typeof CASE_RULES;

export function kindFrom(value: string): EntryKind | undefined {
  return (value as EntryKind) || undefined;
}

export function caseSensitiveFrom(rule: CaseRule): boolean | undefined {
  return rule ? rule === 'true' : undefined;
}

/** A list as it is typed: parted by semicolons, which a backslash turns into text. */
export function listText(items: readonly string[] = []): string {
  return items.map((item) => item.replace(/;|\\(?=[;\\]|$)/g, '\\$&')).join('; ');
}

export function listFrom(text: string): string[] {
  const items = text.match(/(?:\\[;\\]|[^;])+/g) ?? [];
  return items.map((item) => item.replace(/\\([;\\])/g, '$1').trim()).filter(Boolean);
}
