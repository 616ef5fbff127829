import type { GlossaryIndex } from '../../entities/glossary-index.ts';
import { judge, type Judgement } from '../../entities/judge.ts';
import { phraseOf } from '../../entities/phrase.ts';
import { startsUpper } from '../../text/case.ts';
import { textOf, type Span } from '../../text/span.ts';
import type { Draft } from '../draft.ts';
import type { Literal } from '../safeguards/literals.ts';

/** A stretch of the source whose wording is prescribed. */
export interface Need extends Span {
  /** The equivalents, the preferred first. Empty if it only forbids. */
  readonly wanted: readonly string[];
  readonly forbidden: readonly string[];
  /** Whether its equivalents are never inflected. */
  readonly fixed: boolean;
  /** Whether the source has another form than the listed one, which an equivalent put in its place would hide. */
  readonly inflected: boolean;
  /** Whether the translation already does as it should. */
  readonly met: boolean;
  /** What stands for it in the translation, as far as is known. */
  readonly words: readonly string[];
}

/** What the glossary asks of a translation. Words that may not mean their entry ask nothing. */
export function glossaryNeeds(source: string, draft: Draft, glossary: GlossaryIndex): Need[] {
  return judge(source, draft, glossary)
    .filter(
      (judgement) =>
        judgement.verdict !== 'uncertain' && !isRightlyDerived(source, draft.text, judgement, glossary),
    )
    .map(({ start, end, entry, wanted, verdict, targets }) => ({
      start,
      end,
      wanted,
      forbidden: entry.forbidden ?? [],
      fixed: entry.kind === 'do-not-translate',
      inflected: textOf(source, { start, end }).toLowerCase() !== entry.source.toLowerCase(),
      met: verdict === 'right',
      words: targets.map((span) => textOf(draft.text, span)),
    }));
}

/** "Londoner" has all of "London", and the name in "Greenland shark" is as good as an adjective already. */
function isRightlyDerived(
  source: string,
  target: string,
  { derived, end, wanted, targets }: Judgement,
  { from }: GlossaryIndex,
): boolean {
  if (!derived) return false;
  const whole = wanted.some((name) => targets.some(({ start }) => target.startsWith(name, start)));
  return whole || phraseOf(source.slice(end, end + 40), from).words.at(0)?.kind === 'content';
}

/** Their equivalents, for the model to read in place of the source's words, copy, and build the sentence around. */
export function swapsFor(source: string, needs: readonly Need[]): Literal[] {
  return needs.flatMap(({ start, end, wanted }) =>
    wanted.slice(0, 1).map((text) => {
      const standIn = start === 0 && startsUpper(source) ? text[0].toUpperCase() + text.slice(1) : text;
      return { start, end, text, standIn };
    }),
  );
}
