/** sacreBLEU looks only this far from the diagonal, and its scores depend on that. */
const BAND = 25;
const UNREACHED = 2 ** 30;

/** The cheapest way to edit a hypothesis into its reference, word by word. */
export interface Alignment {
  readonly wrongInHypothesis: readonly boolean[];
  readonly wrongInReference: readonly boolean[];
  /** For each count of reference words, how many hypothesis words go with them. */
  readonly places: readonly number[];
}

/** Levenshtein distances to one reference from reorderings of one hypothesis. Words are numbers. */
export class EditTable {
  readonly #reference: readonly number[];
  readonly #width: number;
  /** For each row, the first column of its band. It may lie outside the table. */
  readonly #starts: Int32Array;
  readonly #costs: Int32Array;
  #words: readonly number[] = [];

  constructor(length: number, reference: readonly number[]) {
    const slope = length === 0 ? 1 : reference.length / length;
    const reach = slope > 2 * BAND ? Math.ceil(slope / 2 + BAND) : BAND;
    this.#reference = reference;
    this.#width = 2 * reach;
    this.#starts = Int32Array.from({ length: length + 1 }, (_, row) => Math.floor(row * slope) - reach);
    this.#costs = new Int32Array((length + 1) * this.#width);
  }

  /** The distance from the first `row` words of the hypothesis to the first `column` of the reference. */
  #cost(row: number, column: number): number {
    if (column < 0) return UNREACHED;
    if (row === 0) return column;
    const at = column - this.#starts[row];
    return at >= 0 && at < this.#width ? this.#costs[row * this.#width + at] : UNREACHED;
  }

  /** Rows for the words that begin the previous hypothesis too are kept. */
  distance(words: readonly number[]): number {
    const reference = this.#reference;
    let kept = 0;
    while (kept < words.length && words[kept] === this.#words[kept]) kept++;
    this.#words = words;
    for (let row = kept + 1; row <= words.length; row++) {
      const start = this.#starts[row];
      const end = Math.min(start + this.#width, reference.length + 1);
      let column = Math.max(start, 0);
      let diagonal = this.#cost(row - 1, column - 1);
      for (let cost = UNREACHED; column < end; column++) {
        const above = this.#cost(row - 1, column);
        const changed = column > 0 && words[row - 1] === reference[column - 1] ? 0 : 1;
        cost = Math.min(diagonal + changed, above + 1, cost + 1, UNREACHED);
        this.#costs[row * this.#width + column - start] = cost;
        diagonal = above;
      }
    }
    return this.#cost(words.length, reference.length);
  }

  /** Of equally cheap steps, a substitution goes before a deletion, and that before an insertion. */
  align(words: readonly number[]): Alignment {
    this.distance(words);
    const reference = this.#reference;
    const wrongInHypothesis = words.map(() => true);
    const wrongInReference = reference.map(() => true);
    const places = new Array<number>(reference.length + 1).fill(0);
    for (let row = words.length, column = reference.length; row > 0 && column > 0;) {
      const cost = this.#cost(row, column);
      const changed = words[row - 1] !== reference[column - 1];
      places[column] = row;
      if (cost === this.#cost(row - 1, column - 1) + Number(changed))
        wrongInHypothesis[--row] = wrongInReference[--column] = changed;
      else if (cost === this.#cost(row - 1, column) + 1) row--;
      else column--;
    }
    return { wrongInHypothesis, wrongInReference, places };
  }
}
