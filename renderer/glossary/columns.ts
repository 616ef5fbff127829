import type { GlossaryEntry, GlossaryEntryView, LanguagePair } from '../../electron/workbench/api.ts';
import { languageName } from '../text/languages.ts';
import { kindFrom, KINDS, listFrom, listText } from './fields.ts';
import type { Glossaries } from './glossaries.svelte.ts';
import type { Column } from './sheet.ts';

export const WIDE = 'minmax(0, 3fr)';

/** The source, the equivalents and the kind, for rows that `change` can edit. */
export function termColumns<Row extends GlossaryEntry>(
  { from, to }: LanguagePair,
  change: (row: Row, fields: Partial<GlossaryEntry>) => Promise<void> | void,
): Column<Row>[] {
  return [
    {
      title: languageName(from),
      width: WIDE,
      language: from,
      value: ({ source }) => source,
      edit: (row, source) => change(row, { source }),
    },
    {
      title: from === to ? 'Equivalents' : languageName(to),
      width: WIDE,
      language: to,
      value: ({ equivalents }) => listText(equivalents),
      edit: (row, text) => change(row, { equivalents: listFrom(text) }),
    },
    {
      title: 'Kind',
      width: '128px',
      soft: true,
      options: KINDS,
      value: ({ kind = '' }) => kind,
      edit: (row, kind) => change(row, { kind: kindFrom(kind) }),
    },
  ];
}

/** With `nameOf`, a last column names each entry's glossary. */
export function entryColumns(
  glossaries: Glossaries,
  pair: LanguagePair,
  nameOf?: (glossaryId: number) => string,
): Column<GlossaryEntryView>[] {
  const change: Glossaries['edit'] = (entry, fields) => glossaries.edit(entry, fields);
  const columns: Column<GlossaryEntryView>[] = [
    ...termColumns(pair, change),
    {
      title: 'Forbidden',
      width: 'minmax(0, 2fr)',
      language: pair.to,
      value: ({ forbidden }) => listText(forbidden),
      edit: (entry, text) => change(entry, { forbidden: listFrom(text) }),
    },
    {
      title: 'Note',
      width: WIDE,
      soft: true,
      value: ({ note = '' }) => note,
      edit: (entry, note) => change(entry, { note }),
    },
  ];
  if (nameOf)
    columns.push({
      title: 'Glossary',
      width: 'minmax(0, 2fr)',
      soft: true,
      value: ({ glossaryId }) => nameOf(glossaryId),
    });
  return columns;
}
