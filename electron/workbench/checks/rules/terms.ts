import { judge, type Judgement } from '../../../../native-engine/entities/judge.ts';
import { textOf } from '../../../../native-engine/text/span.ts';
import { OBJECT, quote, type Rule, type Subject } from '../check.ts';

const judged = new WeakMap<Subject, Judgement[]>();

/** Two checks read one judgement. */
function withVerdict(subject: Subject, wanted: Judgement['verdict']): Judgement[] {
  const [source, text] = [subject.source, subject.target].map((side) => side.replaceAll(OBJECT, ' '));
  const judgements = judged.get(subject) ?? judge(source, { text }, subject.glossary);
  judged.set(subject, judgements);
  // A name that has become an adjective, as "Turkey" may "türkisch", is rightly translated.
  return judgements.filter(({ verdict, derived }) => verdict === wanted && !derived);
}

const either = (wanted: readonly string[]): string => wanted.map(quote).join(' or ');

export const terms: Rule = (subject) =>
  withVerdict(subject, 'missing').map(({ entry, wanted }) => ({
    message:
      entry.kind === 'do-not-translate'
        ? `${quote(entry.source)} must stay as it is.`
        : `The glossary translates ${quote(entry.source)} as ${either(wanted)}.`,
  }));

export const forbiddenTerms: Rule = (subject) =>
  withVerdict(subject, 'forbidden').flatMap(({ entry, wanted, targets }) =>
    targets.map((span) => ({
      message: `${quote(textOf(subject.target, span))} is forbidden for ${quote(entry.source)}.${wanted.length > 0 ? ` Use ${either(wanted)}.` : ''}`,
      span,
    })),
  );
