import type { Unit, UnitState } from '../filter.ts';
import { plainText, sameSegment, tagsOf } from '../segment.ts';
import { tidyTags, type TidyUnit } from '../tidy-tags.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, findAll, textIn } from '../xml/elements.ts';
import { Codes, readInline } from './inline.ts';

/** Text that is translated as one: a whole `source`, a segment of a `seg-source`, or a `sub` inside a code. */
export interface Passage {
  readonly source: XmlElement;
  readonly target: XmlElement | undefined;
  /** Missing where there is no text to translate. */
  readonly unit: Unit | undefined;
  readonly tags: TidyUnit;
  readonly codes: Codes;
  readonly subs: readonly Passage[];
}

export interface TransUnit {
  readonly element: XmlElement;
  /** The `seg-source` if the passages are its segments, else the `source`. */
  readonly source: XmlElement;
  readonly target: XmlElement | undefined;
  readonly passages: readonly Passage[];
}

type Shared = Pick<Unit, 'state' | 'locked' | 'note'> & { readonly isUntranslated: boolean };

const CONFIRMED = new Set(['translated', 'signed-off', 'final']);
const UNTRANSLATED = new Set(['new', 'needs-translation']);

export function readTransUnit(
  element: XmlElement,
  context: { id: string; locked: boolean; notes: readonly string[] },
): TransUnit {
  const source = childNamed(element, 'source');
  if (!source) throw new Error(`It is damaged: its trans-unit ${context.id} has no source.`);
  const target = childNamed(element, 'target');
  const declared = target?.attributes.state ?? '';
  const state: UnitState =
    element.attributes.approved === 'yes' || CONFIRMED.has(declared) ? 'confirmed' : 'draft';
  const note = [...context.notes, ...notesOf(element)].join('\n');
  const shared = {
    state,
    isUntranslated: state === 'draft' && UNTRANSLATED.has(declared),
    ...(context.locked && { locked: true }),
    ...(note && { note }),
  };

  const segSource = childNamed(element, 'seg-source');
  const segments = segmentsOf(segSource);
  const translated = segmentsOf(target);
  // A target that is not cut into the same segments cannot be shared out among them.
  const isCutAlike =
    translated.size > 0
      ? translated.keys().every((mid) => segments.has(mid))
      : !target || !/\S/.test(textIn(target));
  if (!segSource || segments.size === 0 || !isCutAlike) {
    return { element, source, target, passages: [readPassage(context.id, source, target, shared)] };
  }
  const passages = [...segments].map(([mid, segment]) =>
    readPassage(`${context.id}#${mid}`, segment, translated.get(mid), shared),
  );
  return { element, source: segSource, target, passages };
}

export function notesOf(element: XmlElement): string[] {
  return childrenNamed(element, 'note')
    .map((note) => textIn(note).trim())
    .filter((note) => note !== '');
}

/** The passages, each followed by those inside its codes. */
export function withSubs(passages: readonly Passage[]): Passage[] {
  return passages.flatMap((passage) => [passage, ...withSubs(passage.subs)]);
}

/** Gives each name back, with a count added to those that it has seen before. */
export function uniqueNames(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const escaped = name.replace(/[%~#]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return count === 1 ? escaped : `${escaped}~${count}`;
  };
}

function segmentsOf(parent: XmlElement | undefined): Map<string, XmlElement> {
  const unique = uniqueNames();
  const marks = parent
    ? findAll(parent, ({ local, attributes }) => local === 'mrk' && attributes.mtype === 'seg')
    : [];
  return new Map(marks.map((mark) => [unique(mark.attributes.mid ?? ''), mark]));
}

function readPassage(
  id: string,
  source: XmlElement,
  target: XmlElement | undefined,
  shared: Shared,
): Passage {
  const codes = new Codes();
  const raw = codes.add(readInline(source));
  const subsAt = (): XmlElement[][] =>
    tagsOf(raw).map((tag) => {
      const { element, markup } = codes.get(tag);
      return markup === element ? findAll(element, ({ local }) => local === 'sub') : [];
    });
  const sourceSubs = subsAt();
  const rawTarget = target && codes.add(readInline(target));
  const targetSubs = subsAt();
  const hasTarget = rawTarget && rawTarget.some((run) => typeof run !== 'string' || /\S/.test(run));
  const tags = tidyTags(raw, { target: hasTarget ? rawTarget : undefined, ordered: codes.ordered });

  const subs = sourceSubs.flatMap((inCode, code) =>
    inCode.flatMap((sub, index) => {
      const counterpart: XmlElement | undefined = targetSubs[code][index];
      const subId = `${id}#sub${code + 1}.${index + 1}`;
      return counterpart
        ? [readPassage(subId, sub, counterpart === sub ? undefined : counterpart, shared)]
        : [];
    }),
  );

  // Tools fill new targets with the source, or with its codes alone. That is no translation.
  const { isUntranslated, state, ...rest } = shared;
  const translation =
    tags.target &&
    /\S/.test(plainText(tags.target)) &&
    !(isUntranslated && sameSegment(tags.target, tags.source))
      ? { target: tags.target, state }
      : {};
  const hasText = /\S/.test(plainText(raw));
  const unit = hasText ? { id, source: tags.source, segmented: true, ...translation, ...rest } : undefined;
  return { source, target, unit, tags, codes, subs };
}
