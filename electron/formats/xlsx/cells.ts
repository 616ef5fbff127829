import type { Unit } from '../filter.ts';
import type { XmlPart } from '../office/package.ts';
import type { Originals, Reading } from '../office/reading.ts';
import type { Relationship } from '../relationships.ts';
import { plainText } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, textIn } from '../xml/elements.ts';
import { columnOf } from './sheets.ts';
import { addString, cellFonts } from './strings.ts';
import { escapeText, unescapeText } from './text.ts';

interface Cell {
  readonly element: XmlElement;
  readonly unit: Unit;
}

/** A sheet's cells that hold text, by row number and then by column from 0. */
export type Grid = Map<number, Map<number, Cell>>;

const COMPARED = {
  locked: true,
  note: 'A formula, a drop-down list or a pivot table looks for this very text. If you translate it, change that too.',
};

/** Makes one unit of each text in a workbook's cells, however many cells have it. */
export class Cells {
  readonly #reading: Reading;
  readonly #compared: ReadonlySet<string>;
  readonly #originals: Originals = new Map();
  readonly #byText = new Map<string, Unit>();
  readonly #sharedUnits = new Map<XmlElement, Unit | undefined>();
  #shared?: { part: XmlPart; strings: XmlElement[] };
  #fonts: (XmlElement | undefined)[] = [];
  /** Whether any formula has text as its result. */
  hasComputedText = false;

  /** `compared` are the texts, in lower case, that formulas look for. */
  constructor(reading: Reading, compared: ReadonlySet<string>) {
    this.#reading = reading;
    this.#compared = compared;
  }

  /** Reads what all sheets share, from the workbook's relationships. */
  async prepare(related: readonly Relationship[]): Promise<void> {
    const [part] = await this.#reading.readAll(related, 'sharedStrings');
    const [styles] = await this.#reading.readAll(related, 'styles');
    this.#shared = part && { part, strings: childrenNamed(part.document.root, 'si') };
    this.#fonts = cellFonts(styles?.document.root);
  }

  addSheet(part: XmlPart): Grid {
    const grid: Grid = new Map();
    const { root } = part.document;
    let number = 0;
    for (const row of childrenNamed(childNamed(root, 'sheetData') ?? root, 'row')) {
      number = Number(row.attributes.r ?? number + 1);
      let column = -1;
      for (const element of childrenNamed(row, 'c')) {
        column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
        const unit = this.#addCell(part, element);
        if (!unit) continue;
        this.#byText.set(plainText(unit.source), unit);
        grid.set(number, (grid.get(number) ?? new Map<number, Cell>()).set(column, { element, unit }));
      }
    }
    return grid;
  }

  /** Keeps an element's text, or an attribute, in step with the cells that say the same. */
  echo(part: XmlPart, element: XmlElement, attribute?: string): void {
    const old = unescapeText(attribute ? (element.attributes[attribute] ?? '') : textIn(element));
    this.#reading.onWrite((edition) => {
      const text = edition.changedText(this.#byText.get(old));
      if (text === undefined) return;
      if (attribute) edition.editor(part).amend(element, { attributes: { [attribute]: escapeText(text) } });
      else edition.editor(part).setText(element, escapeText(text));
    });
  }

  has(text: string): boolean {
    return this.#byText.has(text);
  }

  #addCell(part: XmlPart, cell: XmlElement): Unit | undefined {
    const { t: type, s: style = 0 } = cell.attributes;
    if (type !== 's' && type !== 'inlineStr' && type !== 'str') return undefined;
    const value = childNamed(cell, type === 'inlineStr' ? 'is' : 'v');
    if (!value) return undefined;
    if (childNamed(cell, 'f')) {
      this.hasComputedText = true;
      if (type === 'str') this.echo(part, value);
      return undefined;
    }
    const add = (part: XmlPart, string: XmlElement): Unit | undefined =>
      addString(
        this.#reading,
        { part, originals: this.#originals, isCopy: true },
        string,
        this.#fonts[Number(style)],
        (text) => (this.#compared.has(text.toLowerCase()) ? COMPARED : undefined),
      );
    if (type !== 's') return add(part, value);
    const string = this.#shared?.strings[parseInt(textIn(value), 10)];
    if (!this.#shared || !string) return undefined;
    if (!this.#sharedUnits.has(string)) this.#sharedUnits.set(string, add(this.#shared.part, string));
    return this.#sharedUnits.get(string);
  }
}
