import type { Unit, UnitState } from '../filter.ts';
import { plainText, sameSegment, tagsOf } from '../segment.ts';
import { tidyTags, type TidyUnit } from '../tidy-tags.ts';
import type { XmlElement } from '../xml/document.ts';
import { findAll } from '../xml/elements.ts';
import { Codes, readInline, type InlineRules } from './inline.ts';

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

/** What a file says of a passage. */
export interface Status {
  /** In a `new` one, a target that repeats the source is no translation. Any other is a draft. */
  readonly state: UnitState | 'new';
  readonly locked: boolean;
  readonly notes: readonly string[];
}

export function readPassage(
  id: string,
  { source, target }: Pick<Passage, 'source' | 'target'>,
  status: Status,
  rules: InlineRules,
): Passage {
  const codes = new Codes();
  const raw = codes.add(readInline(source, rules));
  const subsAt = (): XmlElement[][] =>
    tagsOf(raw).map((tag) => {
      const { element, markup } = codes.get(tag);
      return markup === element ? findAll(element, ({ local }) => local === 'sub') : [];
    });
  const sourceSubs = subsAt();
  const rawTarget = target && codes.add(readInline(target, rules));
  const targetSubs = subsAt();
  const hasTarget = rawTarget?.some((run) =>
    typeof run === 'string' ? /\S/.test(run) : rules.heedsBareCodes,
  );
  const tags = tidyTags(raw, { target: hasTarget ? rawTarget : undefined, ordered: codes.ordered });

  const subs = sourceSubs.flatMap((inCode, code) =>
    inCode.flatMap((sub, index) => {
      const counterpart: XmlElement | undefined = targetSubs[code][index];
      const sides = { source: sub, target: counterpart === sub ? undefined : counterpart };
      return counterpart ? [readPassage(`${id}#sub${code + 1}.${index + 1}`, sides, status, rules)] : [];
    }),
  );

  // Tools fill new targets with the source, or with its codes alone. That is no translation.
  const { state, locked, notes } = status;
  const isTranslated =
    tags.target &&
    /\S/.test(plainText(tags.target)) &&
    !(state === 'new' && sameSegment(tags.target, tags.source));
  const unit: Unit = {
    id,
    source: tags.source,
    segmented: true,
    ...(isTranslated && { target: tags.target, state: state === 'new' ? 'draft' : state }),
    ...(locked && { locked }),
    ...(notes.length > 0 && { note: [...new Set(notes)].join('\n') }),
  };
  return { source, target, unit: /\S/.test(plainText(raw)) ? unit : undefined, tags, codes, subs };
}

/** The passages, each followed by those inside its codes. */
export function withSubs(passages: readonly Passage[]): Passage[] {
  return passages.flatMap((passage) => [passage, ...withSubs(passage.subs)]);
}
