import { distance } from 'fastest-levenshtein';
import { startsLower } from '../text/case.ts';
import type { EditReason, Entry, Reason } from './entry.ts';
import { FIT, partOf } from './forms.ts';
import type { Filling } from './grammar/grammar.ts';
import type { Finding, Sighting } from './judge.ts';
import { closeness, isFree, type Listed, type Located, type Pair } from './locate.ts';
import { isOtherForm, obstacleToRewording, translatesOtherWord } from './obstacles.ts';
import { isInCopiedName } from './other-names.ts';
import { wordOf, wordsIn, type Stretch } from './phrase.ts';
import { spellingOf } from './spelling.ts';
import { wordingFor, type Replaced } from './wording.ts';

/** What to put in place of a span of the target, which lies around the words of the stretch. */
export interface Repair extends Filling, Stretch {
  readonly entry: Entry;
  readonly reason: EditReason;
}

/** Words of which more than this share of the letters agree with the equivalent are a misspelling of it. */
const MISSPELT = 0.55;
/** Words this much like some other word of the source are its translation, whatever the links say. */
const COGNATE = 0.75;

/** The equivalent for the target words of a match that is missing or forbidden, or the reason to leave them. */
export function repair(pair: Pair, finding: Finding): Repair | Reason {
  const { place } = finding;
  if (typeof place === 'string') return place;
  if (place.by === 'listing') return repairForbidden(pair, finding, place) ?? 'forbidden';
  return isFree(pair, place) ? repairMissing(pair, finding, place) : 'unaligned';
}

function repairForbidden(
  pair: Pair,
  finding: Finding,
  { first, last, listed, fit }: Sighting,
): Repair | undefined {
  const lemma = listed.words[listed.words.length - 1];
  const inCompound = fit === FIT.compound && first === last && listed.words.length === 1;
  const part = inCompound ? partOf(pair.target.words[last], lemma) : undefined;
  if (finding.shared || (part && pair.language.code !== 'de')) return undefined;
  return firstThatFits(
    pair,
    finding,
    preferred(finding),
    { first, last, lemma, part, alike: false },
    'forbidden',
  );
}

function repairMissing(pair: Pair, finding: Finding, place: Located): Repair | Reason {
  const { match, equivalents } = finding;
  const { equivalent, stretch } = nearest(pair, place, equivalents);
  const words = wordsIn(pair.target, stretch);
  const near = closeness(spellingOf(words), spellingOf(equivalent.words), pair.language);
  const kept = equivalent.entry.kind === 'do-not-translate';
  const put = (replaced: Replaced, reason: EditReason, among = [equivalent]): Repair | Reason =>
    firstThatFits(pair, finding, among, replaced, kept ? 'do-not-translate' : reason) ?? 'grammar';

  if (place.by === 'copy') {
    if (isInCopiedName(pair, match, stretch)) return 'dissimilar';
    const start = Math.max(pair.source.words[match.last].start, match.start);
    const lemma = wordOf(pair.source.text.slice(start, match.end), 0, pair.language);
    return put(
      { ...stretch, lemma, alike: true },
      'untranslated',
      near > MISSPELT ? [equivalent] : preferred(finding),
    );
  }
  if (translatesOtherWord(pair, match, words, near > MISSPELT ? near : COGNATE)) return 'unaligned';
  if (near > MISSPELT) {
    if (!kept && isOtherForm(words, equivalent)) return 'other-form';
    return put({ ...stretch, lemma: undefined, alike: true }, 'misspelt');
  }
  const replaced = { first: place.first, last: place.last, lemma: undefined, alike: false };
  return obstacleToRewording(pair, finding, place) ?? put(replaced, 'other-wording', preferred(finding));
}

/** The equivalents in the glossary's order, without the forms that are listed for them. */
function preferred({ equivalents }: Finding): Listed[] {
  return equivalents.filter(({ isForm }) => !isForm);
}

function firstThatFits(
  pair: Pair,
  finding: Finding,
  among: readonly Listed[],
  replaced: Replaced,
  reason: EditReason,
): Repair | undefined {
  for (const equivalent of among) {
    const filling = wordingFor(pair, finding.match, replaced, equivalent);
    if (filling)
      return { ...filling, first: replaced.first, last: replaced.last, entry: equivalent.entry, reason };
  }
  return undefined;
}

/** The published method's choice: the equivalent at the least Levenshtein distance. */
function nearest(
  pair: Pair,
  place: Stretch,
  equivalents: readonly Listed[],
): { equivalent: Listed; stretch: Stretch } {
  return equivalents
    .map((equivalent) => {
      const spelling = spellingOf(equivalent.words);
      const stretch = widen(pair, place, spelling);
      return { equivalent, stretch, apart: distance(spellingOf(wordsIn(pair.target, stretch)), spelling) };
    })
    .reduce((best, next) => (next.apart < best.apart ? next : best));
}

/** Takes in neighbours that spell more of the equivalent, which would otherwise stand there twice. */
function widen({ target, taken }: Pair, located: Stretch, wanted: string): Stretch {
  const apart = (stretch: Stretch): number => distance(spellingOf(wordsIn(target, stretch)), wanted);
  let stretch = { first: located.first, last: located.last };
  for (const [end, step] of [
    ['first', -1],
    ['last', 1],
  ] as const) {
    for (let index = stretch[end] + step; target.words[index] && !taken.has(index); index += step) {
      const word = target.words[index];
      if (word.kind === 'punctuation' || Math.abs(index - stretch[end]) > 3) break;
      if (word.kind === 'stop' && startsLower(word.text)) continue;
      const wider = { ...stretch, [end]: index };
      const added = spellingOf(wordsIn(target, wider)).length - spellingOf(wordsIn(target, stretch)).length;
      if (apart(stretch) - apart(wider) < 0.75 * added) break;
      stretch = wider;
    }
  }
  return stretch;
}
