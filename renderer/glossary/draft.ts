import type { GlossaryEntry } from '../../electron/workbench/api.ts';
import { caseSensitiveFrom, kindFrom, listFrom, listText, type CaseRule, type KINDS } from './fields.ts';

/** An entry as it stands in a form. */
export interface Draft extends Record<
  'source' | 'equivalents' | 'forbidden' | 'sourceForms' | 'targetForms' | 'note',
  string
> {
  kind: keyof typeof KINDS;
  caseRule: CaseRule;
}

export function draftOf(entry: Partial<GlossaryEntry> = {}): Draft {
  return {
    source: entry.source ?? '',
    equivalents: listText(entry.equivalents),
    forbidden: listText(entry.forbidden),
    sourceForms: listText(entry.sourceForms),
    targetForms: listText(entry.targetForms),
    note: entry.note ?? '',
    kind: entry.kind ?? '',
    caseRule: `${entry.caseSensitive ?? ''}`,
  };
}

export function entryOf(draft: Draft): GlossaryEntry {
  return {
    source: draft.source,
    equivalents: listFrom(draft.equivalents),
    forbidden: listFrom(draft.forbidden),
    sourceForms: listFrom(draft.sourceForms),
    targetForms: listFrom(draft.targetForms),
    note: draft.note,
    kind: kindFrom(draft.kind),
    caseSensitive: caseSensitiveFrom(draft.caseRule),
  };
}
