export interface Column<Row> {
  readonly title: string;
  /** A track of a CSS grid. */
  readonly width: string;
  readonly language?: string;
  readonly soft?: true;
  /** With `options`, one of their keys. */
  value(row: Row): string;
  readonly options?: Readonly<Record<string, string>>;
  /** If it rejects, the cell opens again with what was typed. */
  edit?(row: Row, value: string): Promise<void> | void;
}

export function shownValue<Row>({ value, options }: Column<Row>, row: Row): string {
  const held = value(row);
  return options && held ? options[held] : held;
}

/**
 * Sorts with empty cells last, whichever the direction. Each sort starts from the result of the last, so that
 * one after an edit takes a single pass.
 */
export function sorter<Row>(): (rows: readonly Row[], column: Column<Row>, direction: 1 | -1) => Row[] {
  let last: Row[] = [];
  return (rows, column, direction) => {
    const { compare } = new Intl.Collator(column.language, { numeric: true });
    const fresh = new Set(rows);
    const kept = last.filter((row) => fresh.delete(row));
    last = [...kept, ...fresh]
      .map((row) => ({ row, text: shownValue(column, row) }))
      .sort((a, b) => Number(!a.text) - Number(!b.text) || direction * compare(a.text, b.text))
      .map(({ row }) => row);
    return last;
  };
}
