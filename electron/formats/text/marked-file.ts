import { bisect } from '../bisect.ts';
import type { OpenedFile, Unit } from '../filter.ts';
import { sameSegment } from '../segment.ts';
import type { Extent } from '../xml/document.ts';
import { legalText } from '../xml/markup.ts';
import { Splicer } from '../xml/splicer.ts';
import { encodeLike, type TextFile } from './encoding.ts';
import { passageOf, type Passage } from './passage.ts';
import type { Piece } from './pieces.ts';

/** A piece with its markup. A break has none if the source had no break left for it. */
export interface Markup extends Pick<Piece, 'kind' | 'name'> {
  readonly markup: string;
}

/** Text, with no line break or control character, or markup. */
export type Part = string | Markup;

/** What takes a paragraph's place in the file. */
export type Writer = (parts: readonly Part[]) => string;

/** Changes to what is not a unit, made only in a file that has a translation. */
export type Finish = (to: string, replace: (extent: Extent, text: string) => void) => void;

interface Entry extends Pick<Unit, 'note' | 'segmented'> {
  readonly passage: Passage;
  readonly pieces: readonly Piece[];
  readonly write: Writer;
}

/** For formats where escaping a text is all that there is to do. */
export function writerOf(escape: (text: string) => string, lineBreak: string): Writer {
  return (parts) =>
    parts
      .map((part) => {
        if (typeof part === 'string') return escape(part);
        return part.kind === 'break' ? part.markup || lineBreak : part.markup;
      })
      .join('');
}

/** A text file with markup: its paragraphs are added one by one, and may lie inside the markup of others. */
export class MarkedFile {
  /** With `\n` for every line end. All extents are in this text. */
  readonly text: string;
  /** The file's first, for new lines. */
  readonly lineEnd: string;
  readonly #file: TextFile;
  /** Where `text` has one character for the file's two. */
  readonly #joined: number[];
  readonly #entries: Entry[] = [];

  constructor(file: TextFile) {
    this.#file = file;
    this.text = file.text.replace(/\r\n?/g, '\n');
    this.lineEnd = /\r\n?|\n/.exec(file.text)?.[0] ?? '\n';
    this.#joined = Array.from(file.text.matchAll(/\r\n/g), ({ index }, count) => index - count);
  }

  /** Says whether the pieces, which are in order, have text to translate. */
  add(pieces: readonly Piece[], write: Writer, { note, segmented = false }: Partial<Unit> = {}): boolean {
    const passage = passageOf(pieces);
    if (passage) this.#entries.push({ passage, pieces, write, note, segmented });
    return passage !== undefined;
  }

  /** Units are numbered in reading order, which neither encoding nor line ends change. */
  open(finish?: Finish): OpenedFile {
    const entries = this.#entries.toSorted((a, b) => a.pieces[0].start - b.pieces[0].start);
    return {
      units: entries.map(({ passage: { source }, note, segmented }, index) => ({
        id: String(index + 1),
        source,
        segmented,
        ...(note && { note }),
      })),

      write: async (targets, to) => {
        const splicer = new Splicer(this.#file.text);
        entries.forEach(({ passage, pieces, write }, index) => {
          const target = targets.get(String(index + 1))?.target;
          if (!target || sameSegment(target, passage.source)) return;
          const extent = this.#inFile({ start: pieces[0].start, end: pieces[pieces.length - 1].end });
          splicer.replace(extent, () => write(this.#parts(passage.expand(target), pieces, splicer)));
        });
        if (splicer.isEdited && to !== undefined) {
          finish?.(to, (extent, text) => splicer.replace(this.#inFile(extent), () => text));
        }
        return encodeLike(this.#file, splicer.render());
      },
    };
  }

  #parts(runs: readonly (string | Piece)[], source: readonly Piece[], splicer: Splicer): Part[] {
    const markupOf = (piece: Piece): string => piece.markup ?? splicer.render(this.#inFile(piece));
    const placed = new Set(runs);
    const breaks = source.filter((piece) => piece.kind === 'break' && !placed.has(piece)).values();
    return runs.flatMap((run): Part[] => {
      if (typeof run !== 'string') {
        const kind = run.kind === 'break' || run.kind === 'space' ? 'hidden' : run.kind;
        return [{ kind, name: run.name, markup: markupOf(run) }];
      }
      return legalText(run)
        .split(/(\r\n?|\n)/)
        .map((text, index): Part => {
          const piece = index % 2 === 1 && breaks.next().value;
          return index % 2 === 0 ? text : { kind: 'break', markup: piece ? markupOf(piece) : '' };
        })
        .filter((part) => part !== '');
    });
  }

  #inFile({ start, end }: Extent): Extent {
    const place = (offset: number): number => offset + bisect(this.#joined, (at) => at < offset);
    return { start: place(start), end: place(end) };
  }
}
