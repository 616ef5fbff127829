export interface Column<Row> {
  readonly title: string;
  /** A track of a CSS grid. */
  readonly width: string;
  readonly language?: string;
  readonly soft?: true;
  /** With `options`, one of their keys. */
  value(row: Row): string;
  readonly options?: Readonly<Record<string, string>>;
  /** If it rejects, the cell stays open with what was typed. */
  edit?(row: Row, value: string): Promise<void> | void;
}

export function shownValue<Row>({ value, options }: Column<Row>, row: Row): string {
  const held = value(row);
  return options && held ? options[held] : held;
}

/** With empty cells last, whichever the direction. */
export function sortedBy<Row>(rows: readonly Row[], column: Column<Row>, direction: 1 | -1): Row[] {
  const { compare } = new Intl.Collator(column.language, { numeric: true });
  return rows
    .map((row) => ({ row, text: shownValue(column, row) }))
    .sort((a, b) => Number(!a.text) - Number(!b.text) || direction * compare(a.text, b.text))
    .map(({ row }) => row);
}
