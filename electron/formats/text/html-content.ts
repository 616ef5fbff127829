import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { TEMPLATE_CODE } from '../placeholders.ts';
import {
  BLOCKS,
  CODE,
  CONTROLS,
  EMBEDDED,
  KEEP_SPACE,
  PROSE,
  translatableAttributes,
  translateFlag,
} from './html-elements.ts';
import { attributeValues, isElement, type HtmlElement } from './html-tree.ts';
import { writerOf, type MarkedFile, type Writer } from './marked-file.ts';
import { addText, collapseSpaces, tagOrObject, type Piece, type Syntax } from './pieces.ts';

interface HtmlOptions {
  /** Whether the file's encoding holds a character that is not ASCII. Others are written as references. */
  holds(character: string): boolean;
  /** Elements to leave alone, besides scripts and the like. */
  readonly code?: ReadonlySet<string>;
  /** The file's text, with spaces in place of another format's markup. */
  readonly text?: string;
}

interface Scope {
  readonly translate: boolean;
  readonly keepsSpace?: boolean;
  /** Whether markup is text here, so that a line break cannot be written. */
  readonly textOnly?: boolean;
}

const VALUE: Syntax = {
  markup: new RegExp(TEMPLATE_CODE, 'g'),
  piece: tagOrObject,
  decode: decodeHTMLAttribute,
};
/** A CDATA section is one piece of text, and so a translation takes the place of its marks too. */
const TEXT: Syntax = {
  markup: new RegExp(String.raw`<!\[CDATA\[(?<cdata>[^]*?)(?:\]\]>|$)|${TEMPLATE_CODE}`, 'g'),
  piece: (match) =>
    match.groups?.cdata === undefined ? tagOrObject(match) : { kind: 'text', text: match.groups.cdata },
  decode: decodeHTML,
};
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const reference = (character: string): string => ESCAPES[character] ?? `&#${character.codePointAt(0)};`;

/** Adds the text and the attributes of HTML to a file. */
export class HtmlContent {
  readonly #file: MarkedFile;
  readonly #text: string;
  readonly #options: HtmlOptions;
  readonly #lineBreak: string;

  constructor(file: MarkedFile, options: HtmlOptions) {
    this.#file = file;
    this.#text = options.text ?? file.text;
    this.#options = options;
    this.#lineBreak = /<br ?\/?>/i.exec(file.text)?.[0] ?? '<br/>';
  }

  add(root: HtmlElement): void {
    this.#addBlock(root, { translate: true });
  }

  /** Says whether there were any. */
  addAttributes(element: HtmlElement): boolean {
    const names = translatableAttributes(element);
    const values = names.length > 0 ? attributeValues(this.#text, element) : undefined;
    const added = names.filter((name) => {
      const value = values?.get(name);
      if (!value) return false;
      const quote = value.quote || '"';
      const write = writerOf((text) => this.#escape(text).replaceAll(quote, reference(quote)), '&#10;');
      const pieces = collapseSpaces(addText([], this.#text, value, VALUE));
      return this.#file.add(pieces, value.quote ? write : (parts) => quote + write(parts) + quote, {
        note: `The ${name} of <${element.name}>`,
      });
    });
    return added.length > 0;
  }

  /** Whether all of an element is one tag with nothing to translate. */
  isCode(element: HtmlElement): boolean {
    return CODE.has(element.name) || this.#options.code?.has(element.name) === true;
  }

  #escape(text: string): string {
    return text.replace(/[&<>\u00a0]|[^\t-~]/gu, (character) =>
      /[&<>\u00a0]/.test(character) || !this.#options.holds(character) ? reference(character) : character,
    );
  }

  #writer({ keepsSpace, textOnly }: Scope): Writer {
    return writerOf(
      (text) => this.#escape(text),
      keepsSpace ? this.#file.lineEnd : textOnly ? ' ' : this.#lineBreak,
    );
  }

  #addBlock(block: HtmlElement, scope: Scope): void {
    let pieces: Piece[] = [];
    const flush = (): void => {
      for (const part of PROSE.has(block.name) ? [pieces] : apart(pieces))
        this.#file.add(scope.keepsSpace ? part : collapseSpaces(part), this.#writer(scope));
      pieces = [];
    };
    const addMarkup = (kind: Piece['kind'], start: number, end: number, more?: Partial<Piece>): void => {
      if (start < end) pieces.push({ kind, start, end, ...more });
    };
    const addChildren = (parent: HtmlElement): void => {
      let position = parent.contentStart;
      for (const child of parent.children) {
        addMarkup('hidden', position, child.start);
        position = child.end;
        if (isElement(child)) addElement(child);
        else if (!scope.translate) flush();
        else addText(pieces, this.#text, child, TEXT);
      }
      addMarkup('hidden', position, parent.contentEnd);
    };
    const addElement = (element: HtmlElement): void => {
      const { name, attributes, start, contentStart, contentEnd, end } = element;
      const translate = translateFlag(element) ?? scope.translate;
      const once = (translate && this.addAttributes(element)) || 'id' in attributes || 'name' in attributes;
      const keepsSpace = KEEP_SPACE.has(name) || scope.keepsSpace;
      const inner = { translate, keepsSpace, textOnly: name === 'title' || name === 'option' };
      if (BLOCKS.has(name)) {
        flush();
        if (!this.isCode(element)) this.#addBlock(element, inner);
      } else if (this.isCode(element)) {
        addMarkup(name === 'script' || name === 'style' ? 'hidden' : 'object', start, end);
      } else if (EMBEDDED.has(name) || translate !== scope.translate) {
        addMarkup('object', start, end);
        this.#addBlock(element, inner);
      } else if (name === 'br' && Object.keys(attributes).length === 0) addMarkup('break', start, end);
      else if (name === 'br') addMarkup('object', start, end);
      else {
        addMarkup(contentEnd < end ? 'open' : 'hidden', start, contentStart, { name, once });
        addChildren(element);
        addMarkup('close', contentEnd, end, { name });
      }
    };
    addChildren(block);
    flush();
  }
}

/** The pieces of each link or button, if there are no words outside them; otherwise all the pieces as one. */
function apart(pieces: Piece[]): Piece[][] {
  const parts: Piece[][] = [[]];
  let depth = 0;
  for (const piece of pieces) {
    const isControl = CONTROLS.has(piece.name ?? '');
    if (isControl && piece.kind === 'open' && depth++ === 0) parts.push([]);
    if (depth === 0 && /[\p{L}\p{N}]/u.test(piece.text ?? '')) return [pieces];
    parts[parts.length - 1].push(piece);
    if (isControl && piece.kind === 'close' && depth > 0 && --depth === 0) parts.push([]);
  }
  return parts.length > 3 ? parts : [pieces];
}
