/** `txt`, `tab` and `utf8` are OmegaT's, and `xml` is MultiTerm's or TBX. */
export const GLOSSARY_EXTENSIONS: readonly string[] = [
  'csv',
  'tsv',
  'xlsx',
  'tbx',
  'xml',
  'txt',
  'tab',
  'utf8',
];

/** A `pairs` file has a source, a tab and a target on each line, and nothing else. */
export const GLOSSARY_FORMATS = ['tbx2', 'tbx3', 'xlsx', 'csv', 'tsv', 'pairs', 'omegat'] as const;
export type GlossaryFormat = (typeof GLOSSARY_FORMATS)[number];

/** What is written when only a file's name is given. More tools read TBX 2 than 3. */
export const FORMAT_BY_EXTENSION: Readonly<Record<string, GlossaryFormat | undefined>> = {
  tbx: 'tbx2',
  csv: 'csv',
  tsv: 'pairs',
  xlsx: 'xlsx',
  txt: 'omegat',
  tab: 'omegat',
  utf8: 'omegat',
};

export const WRITTEN_GLOSSARY_EXTENSIONS: readonly string[] = Object.keys(FORMAT_BY_EXTENSION);
