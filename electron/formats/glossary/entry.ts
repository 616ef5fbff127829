export interface GlossaryEntry {
  readonly source: string;
  /** At least one, in the file's order. */
  readonly equivalents: readonly string[];
  /** Inflected forms, for where stemming fails. */
  readonly sourceForms?: readonly string[];
  readonly targetForms?: readonly string[];
  readonly note?: string;
}

/** BCP 47 codes of the translation that a glossary is read for. */
export interface GlossaryLanguages {
  readonly from: string;
  readonly to: string;
}
