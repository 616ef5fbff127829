import { phraseOf, type Language } from '../../entities/phrase.ts';
import { fold } from '../../text/case.ts';
import type { Prediction } from '../decoder.ts';
import type { Candidates, Course, Guide } from '../search.ts';
import { countOf, type Demand, type Revision } from './demands.ts';
import type { Loyalty } from './loyalty.ts';
import { spelt, type Speller } from './speller.ts';
import { beginningsOf, type Way, type Wording } from './wording.ts';

// All are in nats.
/** An equivalent that the model finds less likely than this does not belong at that place. */
const MISPLACED = 9;
/** For another form than the listed one, since the model may be guessing at a word that it does not know. */
const UNLISTED = 1;
/** For making a compound, by which a model would rather keep its article than change it. */
const COMPOUND = 2;
/** For a noun after an article of another gender, which a model overlooks in a word that it did not choose. */
const CLASH = 6;

interface TermCourse extends Course {
  readonly met: readonly Demand[];
  /** The equivalent that the last token belongs to. */
  readonly wording?: Wording;
}

const START: TermCourse = { stage: 0, met: [] };

/**
 * Holds a search to the stems of the wanted equivalents. The model chooses their place, their endings and the
 * words around them. A hypothesis goes up a stage with each equivalent that it begins, and may end only at the last.
 */
export function steerTo(
  { demands, barred, shunned }: Omit<Revision, 'opening'>,
  loyalty: Loyalty,
  speller: Speller,
  language: Language,
): Guide {
  const beginnings = new Map(demands.map((demand) => [demand, beginningsOf(demand, speller, language)]));
  function clashes(text: string, { wanted }: Demand): boolean {
    const noun = phraseOf(wanted[0], language).words.at(-1);
    const before = phraseOf(text.slice(-50).replaceAll('▁', ' '), language);
    return noun !== undefined && language.grammar.clashes?.(before, noun) === true;
  }

  return ({ ids, course: reached }) => {
    const course = (reached as TermCourse | undefined) ?? START;
    const { wording, met } = course;
    const text = ids.map((id, index) => course.spellings?.get(index) ?? speller.piece(id)).join('');
    const folded = fold(text, language.code);
    const word = /[\p{L}\p{M}]*$/u.exec(folded)?.[0] ?? '';
    const unmet = demands.filter((demand) => !met.includes(demand));
    const mayLeave = !wording || wording.complete;
    const ways = [...(wording?.ways.values() ?? [])];
    const starts = unmet
      .filter(({ earliest }) => mayLeave && ids.length >= earliest)
      .flatMap((demand) => (beginnings.get(demand)?.(text) ?? []).map((way) => ({ way, demand })));
    const agreeing = starts.length > 0;
    // Where a forbidden word stood, a new one is just what is wanted.
    const replacing = [...shunned.values()].some((latest) => ids.length <= latest);
    const begun = fold(met.map(({ wanted }) => wanted[0]).join(' '), language.code);
    const bars = [...barred].flatMap(([root, allowed]) =>
      countOf(root, folded) >= allowed + countOf(root, begun) && !word.includes(root) ? [root] : [],
    );

    function steer(prediction: Prediction): Candidates {
      const offered = { ids: [] as number[], logProbs: [] as number[], courses: [] as TermCourse[] };
      if (!wording && unmet.some(({ latest }) => ids.length > latest)) return offered;
      const offer = (id: number, logProb: number, next: TermCourse): void => {
        offered.ids.push(id);
        offered.logProbs.push(logProb);
        offered.courses.push(next);
      };
      const take = (way: Way, logProb: number, now: readonly Demand[]): void =>
        offer(way.id, logProb, {
          stage: now.length,
          met: now,
          wording: way.wording,
          spellings: spelt(course, ids.length, way, speller),
        });

      const unlisted = wording && !wording.listed ? UNLISTED : 0;
      ways.forEach((way, index) => take(way, prediction.askedLogProbs[index], met));
      starts.forEach(({ way, demand }, index) => {
        const logProb = prediction.askedLogProbs[ways.length + index];
        if (logProb <= -MISPLACED) return;
        const cost = (word && /^\p{Ll}/u.test(way.text) ? COMPOUND : 0) + (clashes(text, demand) ? CLASH : 0);
        take(way, logProb - unlisted - cost, [...met, demand]);
      });
      if (wording?.inRoot) return offered;

      const plain = { ...course, wording: undefined };
      prediction.logProbs.forEach((logProb, index) => {
        const id = Number(prediction.ids[index]);
        if (wording?.ways.has(id) || ids.length <= (shunned.get(id) ?? -1)) return;
        const piece = speller.piece(id);
        const goesOn = /^[\p{L}\p{M}]/u.test(piece);
        const longer = goesOn && wording?.with(piece);
        if (longer) return offer(id, logProb, { ...course, wording: longer });
        if (!mayLeave || (goesOn && unlisted > 0) || (id === speller.endId && unmet.length > 0)) return;
        const letters = (goesOn ? word : '') + fold(piece, language.code);
        if (bars.some((root) => letters.includes(root))) return;
        offer(
          id,
          logProb -
            unlisted -
            (wording ? (goesOn ? COMPOUND : 0) : replacing ? 0 : loyalty(ids.at(-1), id, agreeing)),
          plain,
        );
      });
      return offered;
    }
    return { asked: [...ways, ...starts.map(({ way }) => way)].map(({ id }) => id), steer };
  };
}
