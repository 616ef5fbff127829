import type { Unit, UnitTarget } from '../filter.ts';
import { plainText, sameSegment, type Segment } from '../segment.ts';
import { xmlBudget } from '../xml/document.ts';
import { legalText } from '../xml/markup.ts';
import { PartEditor } from './editor.ts';
import { hasRightToLeft, targetLanguage, type TargetLanguage } from './language.ts';
import type { XmlPart } from './package.ts';

/** A package on its way into one language. */
export class Edition {
  readonly language: TargetLanguage | undefined;
  /** New content for parts that are not XML. */
  readonly files = new Map<string, Uint8Array>();
  /** Shared by all embedded files. */
  readonly budget = xmlBudget();
  /** Whether any target differs from its source. */
  readonly isTranslated: boolean;
  /** The direction for whole pages, sheets and tables. Nothing if the source is written the same way. */
  readonly isRightToLeft: boolean | undefined;
  readonly #targets: ReadonlyMap<string, UnitTarget>;
  readonly #editors = new Map<XmlPart, PartEditor>();

  constructor(units: readonly Unit[], targets: ReadonlyMap<string, UnitTarget>, to: string | undefined) {
    this.language = to ? targetLanguage(to) : undefined;
    this.#targets = targets;
    this.isTranslated = units.some((unit) => this.changed(unit));
    const rightToLeft = units.filter(({ source }) => hasRightToLeft(plainText(source)));
    const wasRightToLeft = rightToLeft.length > units.length / 2;
    const turns =
      this.language?.isRightToLeft === !wasRightToLeft &&
      (wasRightToLeft ? this.isTranslated : targets.size > 0);
    this.isRightToLeft = turns ? !wasRightToLeft : undefined;
  }

  editor(part: XmlPart): PartEditor {
    const editor = this.#editors.get(part) ?? new PartEditor(part.document, this.language);
    this.#editors.set(part, editor);
    return editor;
  }

  /** The unit's target, unless it has none or a copy of its source. */
  changed(unit: Unit | undefined): Segment | undefined {
    const target = unit && this.#targets.get(unit.id)?.target;
    return target && !sameSegment(target, unit.source) ? target : undefined;
  }

  /** The same, as text that XML can hold. */
  changedText(unit: Unit | undefined): string | undefined {
    const target = this.changed(unit);
    return target && legalText(plainText(target));
  }

  /** The parts that have changed. */
  finish(): Map<string, Uint8Array> {
    const parts = new Map(this.files);
    for (const [{ name }, editor] of this.#editors) {
      const content = editor.finish();
      if (content) parts.set(name, content);
    }
    return parts;
  }
}
