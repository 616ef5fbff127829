import { hash } from 'node:crypto';
import type { Span } from '../../../native-engine/text/span.ts';
import { plainText } from '../../formats/segment.ts';
import { OBJECT, wording, type Bilingual, type Brief, type Evidence, type Remark } from './check.ts';
import { MOST_RIVALS, tidy } from './rules/consistency.ts';
import { CHECK_IDS, CHECKS, type CheckId } from './table.ts';
import type { Finding } from './views.ts';

/** More than these of one check in one segment would tell nothing new. */
const MOST_REMARKS = 30;

function remarksOn(runs: Bilingual, brief: Brief, evidence: Evidence): (readonly [CheckId, Remark[]])[] {
  const [source, target] = [wording(runs.source), wording(runs.target)];
  const wanted = CHECK_IDS.filter((check) => !brief.off.includes(check));
  if (tidy(target) === '' && tidy(source) !== '')
    return wanted.includes('untranslated')
      ? [['untranslated', [{ message: 'There is no translation.' }]]]
      : [];
  const subject = { ...brief, ...evidence, source, target, runs, language: brief.to.split('-')[0] };
  return wanted.map((check) => [check, CHECKS[check][0](subject).slice(0, MOST_REMARKS)]);
}

/** What the checks find in one segment. Remarks that say the same make one finding, with several places. */
export function examine(
  runs: Bilingual,
  brief: Brief,
  evidence: Evidence,
  dismissed?: ReadonlySet<string>,
): Finding[] {
  const toPlain = ({ start, end }: Span): Span => {
    const offset = (at: number): number => wording(runs.target).slice(0, at).replaceAll(OBJECT, '').length;
    return { start: offset(start), end: offset(end) };
  };
  return remarksOn(runs, brief, evidence).flatMap(([check, remarks]) =>
    Array.from(
      Map.groupBy(remarks, ({ message }) => message),
      ([message, alike]) => {
        const key = hash(
          'sha1',
          JSON.stringify([check, message, plainText(runs.source), plainText(runs.target)]),
          'base64url',
        );
        const spans = alike.flatMap(({ span }) => (span ? toPlain(span) : []));
        return { key, check, message, spans, dismissed: dismissed?.has(key) ?? false };
      },
    ),
  );
}

/** Finds each segment's rivals among segments that are all at hand. */
export function rivalsAmong(
  segments: readonly Bilingual[],
): (segment: Bilingual) => Omit<Evidence, 'unknown'> {
  const translated = segments.filter(({ target }) => target.length > 0);
  const lookUp = (same: keyof Bilingual, other: keyof Bilingual): ((segment: Bilingual) => Bilingual[]) => {
    const groups = new Map<string, Map<string, Bilingual>>();
    for (const segment of translated) {
      const key = tidy(wording(segment[same]));
      const group = groups.get(key) ?? new Map<string, Bilingual>();
      groups.set(key, group);
      if (group.size < MOST_RIVALS) group.set(wording(segment[other]), segment);
    }
    return (segment) => [...(groups.get(tidy(wording(segment[same])))?.values() ?? [])];
  };
  const [sameSource, sameTarget] = [lookUp('source', 'target'), lookUp('target', 'source')];
  return (segment) => ({ sameSource: sameSource(segment), sameTarget: sameTarget(segment) });
}
