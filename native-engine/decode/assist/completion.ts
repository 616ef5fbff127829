import type { Entry } from '../../entities/entry.ts';
import { GlossaryIndex } from '../../entities/glossary-index.ts';
import { shift } from '../../text/span.ts';
import { linksOf, wordAttention } from '../alignment.ts';
import type { Plan, Tools } from '../attempt.ts';
import type { Draft } from '../draft.ts';
import type { Passage } from '../reader.ts';
import { locate, unmask } from '../safeguards/masking.ts';
import type { Course, Guide } from '../search.ts';
import { loyaltyTo, type Loyalty } from '../steer/loyalty.ts';
import { glossaryNeeds, swapsFor } from '../steer/needs.ts';
import type { Speller } from '../steer/speller.ts';
import type { Translation } from '../translation.ts';
import { isFinished, sentenceAt } from './sentence.ts';

/** A translation under way. All texts are plain. */
export interface Typing {
  readonly source: string;
  readonly typed: string;
  /** The segment's suggestion. The completion keeps to its wording, and so to what guided that. */
  readonly suggested?: Pick<Translation, 'text' | 'unsteered'>;
  readonly entries?: readonly Entry[];
  /** Asks for the next few words only, which come sooner. */
  readonly brief?: boolean;
}

/** What was typed, and the rest of its sentence. Only the rest has links. */
export interface Completion extends Draft {
  /** Whether it stops short of the sentence's end. */
  readonly cut: boolean;
}

const BRIEF = 5;
/** How many pieces that fit half a word are scored, besides the model's own candidates. Low ids are the common ones. */
const ASKED = 100;
/** The translator has left the suggestion's wording, so it counts for less than in steering. */
const LOYALTY = 0.4;

export async function* completionOf(typing: Typing, tools: Tools): Plan<Completion> {
  const { typed, suggested, entries = [] } = typing;
  const { reader, speller, capitals, languages, language } = tools;
  const sentence = sentenceAt(typing.source, typed, tools);
  if (!sentence || isFinished(sentence)) return { text: typed, links: [], cut: false };

  const { text, start } = sentence.source;
  const steered = (
    suggested?.unsteered
      ? glossaryNeeds(typing.source, suggested.unsteered, new GlossaryIndex(entries, languages))
      : []
  )
    .map((need) => shift(need, -start))
    .filter((need) => !need.met && need.start >= 0 && need.end <= text.length);
  const swaps = swapsFor(text, steered);
  const source = reader.source(text, reader.lead(languages), [], swaps);
  const { opening, begun } = divide(reader.target(sentence.typed.text, source), speller);
  const loyalty = suggested && loyaltyTo(reader.target(suggested.text, source).ids, speller, language);
  const guide = goOnFrom(begun, loyalty, speller);
  const most = typing.brief ? BRIEF + 1 : undefined;
  const [{ ids, attention, cut }] = yield { source, opening, guide, most, recurs: true };

  const unknown = new Map(opening.flatMap((id, index) => (speller.piece(id) ? [] : [[index, '?']])));
  const written = speller.decode(ids, await capitals.guess(source.ids, ids, unknown));
  const from = [...opening.map((id) => speller.piece(id) || '?'), begun]
    .join('')
    .replace(/▁+/g, ' ')
    .trimStart().length;
  const links = linksOf(text, written.text, wordAttention(source, written, attention));
  // The last word of a text that was cut off may be half of one, which is still better than nothing.
  const lastWord = written.text.search(/\s*\S{0,30}$/u);
  const end = cut && lastWord > from ? lastWord : written.text.length;
  const rest = {
    text: written.text.slice(from, end),
    links: links
      .filter(({ target }) => target.end > from && target.end <= end)
      .map((link) => ({ ...link, target: shift(link.target, -from) })),
  };
  // A tokenizer simplifies some characters, such as ™.
  const respelt = swaps
    .map((swap) => ({ ...swap, standIn: swap.text.normalize('NFKC') }))
    .filter(({ text, standIn }) => standIn !== text);
  const masks = [...locate([...source.masked.masks, ...respelt], rest.text)].flatMap(([mask, spans]) =>
    spans.length > 0 ? [mask] : [],
  );
  const whole = unmask(text, masks, rest);
  return {
    text: typed + whole.text,
    links: whole.links.map((link) => ({
      source: shift(link.source, start),
      target: shift(link.target, typed.length),
    })),
    cut,
  };
}

/** The tokens that are settled, and the pieces of the last word, which may yet become part of other tokens. */
function divide({ text, ids }: Passage, speller: Speller): { opening: number[]; begun: string } {
  if (/\s$/.test(text)) return { opening: [...ids], begun: '▁' };
  const pieces = ids.map((id) => speller.piece(id));
  // Where there are no spaces, the last four tokens stand for the last word.
  const first = Math.max(
    0,
    ids.length - 4,
    pieces.findLastIndex((piece) => piece.startsWith('▁')),
    pieces.lastIndexOf('') + 1,
  );
  return { opening: ids.slice(0, first), begun: pieces.slice(first).join('') };
}

/** Holds a search to the pieces `begun`. Its stage is how many of their characters it has written. */
function goOnFrom(begun: string, loyalty: Loyalty | undefined, speller: Speller): Guide {
  return ({ ids, course }) => {
    const done = course?.stage ?? 0;
    const left = begun.slice(done);
    const open = left === '' || left === '▁';
    const commonest = open
      ? []
      : speller
          .extending(left)
          .sort((a, b) => a.id - b.id)
          .slice(0, ASKED);
    const asked = [...commonest, ...(open ? [] : speller.within(left))].map(({ id }) => id);
    return {
      asked,
      steer(prediction) {
        const logProbs = new Map(asked.map((id, index) => [id, prediction.askedLogProbs[index]]));
        prediction.logProbs.forEach((logProb, index) => {
          const id = Number(prediction.ids[index]);
          if (id === speller.endId ? open : speller.piece(id).startsWith(left)) logProbs.set(id, logProb);
        });
        const fitting = [...logProbs];
        return {
          ids: fitting.map(([id]) => id),
          logProbs: fitting.map(([id, logProb]) => logProb - LOYALTY * (loyalty?.(ids.at(-1), id) ?? 0)),
          courses: fitting.map(([id]): Course => ({
            stage:
              id === speller.endId ? begun.length : Math.min(begun.length, done + speller.piece(id).length),
          })),
        };
      },
    };
  };
}
