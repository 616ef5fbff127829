/** A document's segments by what an export would do with them. Each is counted once. */
export interface ExportSummary {
  /** Locked segments included. */
  readonly confirmed: number;
  readonly drafts: number;
  /** No target, but a suggestion is waiting. */
  readonly suggested: number;
  readonly empty: number;
}

/** `summary.suggested` is the number of suggestions that were written. */
export interface ExchangeResult {
  readonly kind: 'export';
  readonly path: string;
  readonly summary: ExportSummary;
}
