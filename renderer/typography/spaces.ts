/** Captures, so that splitting by it keeps the white space. */
export const SPACE = /([\p{Zs}\t\n])/gu;

const KINDS: Partial<Record<string, string>> = {
  '\t': 'tab',
  '\n': 'break',
  '\u00a0': 'fixed',
  '\u2007': 'fixed',
  '\u202f': 'fixed',
};

/** Names the mark that the style sheet draws for it. */
export function kindOf(space: string): string {
  return KINDS[space] ?? 'plain';
}
