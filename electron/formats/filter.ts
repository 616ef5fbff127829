import type { Segment } from './segment.ts';

export type UnitState = 'draft' | 'confirmed' | 'reviewed';

/** Where a translation came from. */
export type UnitOrigin = 'typed' | 'machine' | 'memory';

/** A paragraph, a cell or a bilingual file's segment: what a filter takes out of a file and puts back. */
export interface Unit {
  /** Unique in its file, and the same each time that the file is read. */
  readonly id: string;
  /** Its paired tags are well nested. Tabs and line breaks are text: `\t` and `\n`. */
  readonly source: Segment;
  /** Whether the file has fixed its boundaries, so that it must not be split into sentences. */
  readonly segmented: boolean;
  readonly target?: Segment;
  readonly state?: UnitState;
  readonly locked?: boolean;
  readonly note?: string;
}

export interface UnitTarget {
  /** May have tags moved, dropped or repeated. The file that results is valid all the same. */
  readonly target: Segment;
  readonly state: UnitState;
  /** Bilingual formats record these three where they have a place for them. */
  readonly origin?: UnitOrigin;
  readonly locked?: boolean;
  /** Those that were written in Tulka. */
  readonly comments?: readonly string[];
}

/** What a file is opened for. The same options give the same units. */
export interface OpenOptions {
  /** The target language. It picks the files of a package, and the plural forms of a template. */
  readonly to?: string;
  /** The `format` that an earlier reading gave, to read it in the same way. */
  readonly format?: string;
}

export interface OpenedFile {
  /** The format's name, if the content tells it better than the filter's name does. */
  readonly format?: string;
  /** In reading order. */
  readonly units: readonly Unit[];
  /** The languages that a bilingual file declares. */
  readonly from?: string;
  readonly to?: string;
  /** Whether it is a package that brings translation memories. */
  readonly hasMemories?: boolean;
  /** The file with these targets spliced in, by unit id. Every other unit, and all else, stays as it was. */
  write(targets: ReadonlyMap<string, UnitTarget>, to: string | undefined): Promise<Uint8Array>;
}

export interface Filter {
  readonly name: string;
  /** Lower case, without the dot. */
  readonly extensions: readonly string[];
  /** The extension of the translated file, if it is another. */
  readonly returnsAs?: string;
  /** Whether the format holds source and target side by side. */
  readonly bilingual: boolean;
  /** Whether its files are zip packages. */
  readonly zipped: boolean;
  readonly maxMegabytes: number;
  /** Rejects with the cause, in a translator's words. */
  open(bytes: Uint8Array, options?: OpenOptions): Promise<OpenedFile>;
}
