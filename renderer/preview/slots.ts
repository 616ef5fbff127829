import type { Segment } from '../../electron/workbench/api.ts';

const MARK = /tulkamark(\d+)([sepba])(\d+)z/;

/** Where a segment stands in a page, and what its tags look like there. */
export class Slot {
  readonly element = document.createElement('tulka-segment');
  /** By pair of tags, the elements around its text, the innermost first. Those of text in no pair come under -1. */
  readonly #looks = new Map<number, Element[]>();
  /** By standalone tag, what it stands for. */
  readonly #objects = new Map<number, Node>();

  /** Takes the place of all that is between the first and the last of a segment's marks. */
  constructor(marks: readonly Mark[]) {
    const whole = between(marks[0], marks[marks.length - 1]);
    const lookOf = (node: Node): Element[] => {
      const around: Element[] = [];
      for (let at = node.parentElement; at && at !== whole.commonAncestorContainer; at = at.parentElement)
        around.push(at);
      return around;
    };
    for (const [order, mark] of marks.entries()) {
      if (mark.letter === 's' || mark.letter === 'p')
        this.#looks.set(mark.letter === 's' ? -1 : mark.tag, lookOf(mark.node));
      if (mark.letter === 'a') this.#objects.set(mark.tag, extracted(between(marks[order - 1], mark)));
    }
    whole.deleteContents();
    whole.insertNode(this.element);
  }

  /** As in an export, a standalone tag that the text lacks comes at its end. */
  show(text: Segment, language: string, translated: boolean): void {
    const open = [-1];
    const unplaced = new Map(this.#objects);
    const nodes = text.flatMap((run): Node[] => {
      const dressed = (node: Node): Node =>
        (this.#looks.get(open[open.length - 1]) ?? []).reduce((inner, look) => {
          const outer = look.cloneNode();
          outer.appendChild(inner);
          return outer;
        }, node);
      if (typeof run === 'string') return [dressed(new Text(run))];
      if (run.kind === 'open' && this.#looks.has(run.id)) open.push(run.id);
      if (run.kind === 'close' && open.includes(run.id)) open.splice(open.lastIndexOf(run.id), 1);
      const object = run.kind === 'standalone' && unplaced.get(run.id);
      return object && unplaced.delete(run.id) ? [object] : [];
    });
    this.element.replaceChildren(...nodes, ...unplaced.values());
    this.element.lang = language;
    this.element.toggleAttribute('data-untranslated', !translated);
  }
}

interface Mark {
  readonly node: Text;
  readonly index: number;
  readonly letter: string;
  readonly tag: number;
}

function between(first: Mark, last: Mark): Range {
  const range = new Range();
  range.setStartAfter(first.node);
  range.setEndBefore(last.node);
  return range;
}

function extracted(range: Range): Node {
  const holder = document.createElement('tulka-object');
  holder.append(range.extractContents());
  return holder;
}

/** In the page's order. Each is left behind as an empty text. */
function takeMarks(page: Element): Mark[] {
  const marks: Mark[] = [];
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const found = MARK.exec(text.data);
    if (!found) continue;
    const node = text.splitText(found.index);
    node.splitText(found[0].length);
    node.data = '';
    marks.push({ node, index: Number(found[1]), letter: found[2], tag: Number(found[3]) });
  }
  return marks;
}

/** By the index of their segment. One in a header has a slot on each page, and one that is not shown has none. */
export function makeSlots(page: Element): Map<number, Slot[]> {
  const begun = new Map<number, Mark[]>();
  const slots = new Map<number, Slot[]>();
  for (const mark of takeMarks(page)) {
    const { index, letter } = mark;
    if (letter === 's') begun.set(index, []);
    const marks = begun.get(index);
    marks?.push(mark);
    if (letter !== 'e' || !marks) continue;
    const slot = new Slot(marks);
    slot.element.dataset.index = String(index);
    slots.set(index, [...(slots.get(index) ?? []), slot]);
    begun.delete(index);
  }
  return slots;
}
