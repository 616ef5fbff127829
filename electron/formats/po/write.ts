import { leastState, type Change } from '../change.ts';
import { plainText } from '../segment.ts';
import type { Splicer } from '../xml/splicer.ts';
import { flagsOf, isFuzzy, type Entry, type Field } from './catalogue.ts';
import { fieldLines } from './strings.ts';

/** One `msgstr` that an entry has or needs. */
export interface Form {
  readonly field: Field | undefined;
  /** The line breaks at the ends of the `msgid`, which gettext demands of a translation too. */
  readonly lead: string;
  readonly trail: string;
}

/** Makes the edits to one entry. */
export function writeEntry(
  entry: Entry,
  forms: readonly (Form & { readonly change: Change })[],
  { text, lineEnd, file }: { text: string; lineEnd: string; file: Splicer },
): void {
  const states = forms.map(({ change }) => change.state);
  const isRevised = forms.some(({ change }) => change.isRevised);
  // A program would show an empty form as it is, so an entry that lacks one must not be used.
  const isUnfinished = states.some(Boolean) && (leastState(states) ?? 'draft') === 'draft';
  const fuzzy = isRevised ? isUnfinished : isFuzzy(entry);

  if (forms.some(({ change }) => change.text)) {
    const lines = forms.flatMap(({ field, lead, trail, change }, index) => {
      if (field && !change.text) return text.slice(field.start, field.end);
      const target = withoutEdgeBreaks(plainText(change.text ?? []));
      return fieldLines(entry.plural ? `msgstr[${index}]` : 'msgstr', target && lead + target + trail);
    });
    const end = entry.forms[entry.forms.length - 1].end;
    file.replace({ start: entry.forms[0].start, end }, () => lines.join(lineEnd));
  }

  const remarks = forms
    .flatMap(({ change }) => change.comments)
    .flatMap((comment) => comment.split(/\r\n?|\n/));
  if (remarks.length === 0 && fuzzy === isFuzzy(entry)) return;
  const lines = entry.comments.map((comment) => ({
    ...comment,
    line: text.slice(comment.start, comment.end),
  }));
  const flagged = lines.find(({ kind }) => kind === ',');
  const flagLine = (flags: string[]): string => (flags.length > 0 ? `#, ${flags.join(', ')}${lineEnd}` : '');
  for (const comment of fuzzy === isFuzzy(entry) ? [] : lines) {
    const others = flagsOf(comment).filter((flag) => flag !== 'fuzzy');
    if (comment.kind === ',')
      comment.line = flagLine(fuzzy && comment === flagged ? ['fuzzy', ...others] : others);
    // The earlier source is kept only to explain why the entry is fuzzy.
    if (comment.kind === '|' && !fuzzy) comment.line = '';
  }
  const written = lines.map(({ line }) => line);
  const before = (test: (kind: string) => boolean): number => {
    const index = lines.findIndex(({ kind }) => test(kind));
    return index < 0 ? lines.length : index;
  };
  if (fuzzy && !flagged)
    written.splice(
      before((kind) => kind === '|'),
      0,
      flagLine(['fuzzy']),
    );
  written.splice(
    before((kind) => kind !== ''),
    0,
    ...remarks.map((remark) => `# ${remark}${lineEnd}`),
  );
  const first = entry.context ?? entry.id;
  const start = Math.min(first.start, entry.comments[0]?.start ?? Infinity);
  file.replace({ start, end: first.end }, () => written.join('') + text.slice(first.start, first.end));
}

export function withoutEdgeBreaks(text: string): string {
  return text.replace(/^\n+|(?<!\n)\n+$/g, '');
}
