import type { Prediction } from '../decoder.ts';
import type { Candidates, Guide, Unfinished } from '../search.ts';
import type { Cue } from './cues.ts';
import { bonusOf, type Occasion } from './evidence.ts';

const LONGEST_CONTEXT = 4;

/** Steers one passage's search towards approved wording, as far as the evidence for each token goes. */
export function guideBy(cues: readonly Cue[]): Guide {
  return (hypothesis) => {
    const { asked, weigh } = offer(cues, hypothesis);
    return {
      asked,
      steer(prediction): Candidates {
        const { logProbs, occasions } = weigh(prediction);
        for (const [id, group] of occasions)
          logProbs.set(id, group[0].logProb + Math.max(...group.map(bonusOf)));
        const scores = Float32Array.from(logProbs.values());
        const normaliser = Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0));
        return { ids: [...logProbs.keys()], logProbs: scores.map((score) => score - normaliser) };
      },
    };
  };
}

export interface Weighed {
  /** The model's own, for its candidates and for the tokens that were asked for. */
  readonly logProbs: Map<number, number>;
  readonly occasions: Map<number, Occasion[]>;
}

/** The tokens that precedents offer a hypothesis: those that carry on its last words, or begin a shared word. */
export function offer(
  cues: readonly Cue[],
  { ids, attention }: Unfinished,
): { asked: number[]; weigh(prediction: Prediction): Weighed } {
  const offered = cues
    .map((cue) => ({ cue, context: contextOf(cue, ids) }))
    .filter(({ cue, context }) => context > 0 || (cue.run > 0 && cue.offset === 0));
  const byId = Map.groupBy(offered, ({ cue }) => cue.id);
  const asked = [...byId.keys()];

  function weigh(prediction: Prediction): Weighed {
    const logProbs = new Map(
      Array.from(prediction.ids, (id, index) => [Number(id), prediction.logProbs[index]]),
    );
    asked.forEach((id, index) => logProbs.set(id, prediction.askedLogProbs[index]));
    const coverage = ids.length
      ? [...attention, prediction.attention].reduce((sum, row) =>
          sum.map((weight, token) => weight + row[token]),
        )
      : undefined;
    const occasions = new Map<number, Occasion[]>();
    for (const [id, group] of byId) {
      const logProb = logProbs.get(id) as number;
      const votes = new Set(group.map(({ cue }) => cue.precedent)).size;
      const repeats = ids.some((other, index) => other === id && ids[index - 1] === ids.at(-1));
      occasions.set(
        id,
        group.map(({ cue, context }) => ({
          cue,
          context,
          logProb,
          votes,
          repeats,
          sameMistake: cue.expected === id ? 0 : Math.exp(logProbs.get(cue.expected) ?? -Infinity),
          covered: Math.min(1, ...cue.uses.map((token) => coverage?.[token] ?? 0)),
        })),
      );
    }
    return { logProbs, occasions };
  }
  return { asked, weigh };
}

function contextOf({ precedent, place }: Cue, ids: readonly number[]): number {
  let context = 0;
  while (
    context < LONGEST_CONTEXT &&
    context < place &&
    precedent.choices[place - 1 - context].id === ids.at(-1 - context)
  )
    context++;
  return context === place && context === ids.length ? context + 1 : context;
}
