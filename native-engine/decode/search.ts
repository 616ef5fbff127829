import type { Decoder, Prediction } from './decoder.ts';

export interface Hypothesis {
  /** Without the start and the end mark. */
  readonly ids: readonly number[];
  /** Of all its tokens after the opening, the end mark included. */
  readonly logProb: number;
  /** For each of `ids`, the attention over the source while it was the decoder's input. */
  readonly attention: readonly Float32Array[];
  /** For each token after the opening, its negative log-probability. */
  readonly surprises: readonly number[];
  /** Whether it was cut off, at the length limit or where nothing could follow. */
  readonly cut: boolean;
  readonly course?: Course;
}

/** How far a hypothesis has come with what its guide demands. Only those at the same stage compete. */
export interface Course {
  readonly stage: number;
  /** The text of tokens that stand for something else, such as a character that the model lacks, by their index. */
  readonly spellings?: ReadonlyMap<number, string>;
}

/** A hypothesis under way. */
export interface Unfinished {
  readonly ids: readonly number[];
  /** Lacks the last token's, which the next step gives. */
  readonly attention: readonly Float32Array[];
  readonly course?: Course;
}

/** Tokens that may come next. */
export interface Candidates {
  readonly ids: ArrayLike<number | bigint>;
  readonly logProbs: ArrayLike<number>;
  /** Where each of them leads. */
  readonly courses?: readonly Course[];
}

/** For a hypothesis, the tokens to ask the model about, and how to turn its prediction into the candidates. */
export type Guide = (hypothesis: Unfinished) => {
  readonly asked: readonly number[];
  steer(prediction: Prediction): Candidates;
};

export interface SearchOptions {
  readonly beam: number;
  /** The most tokens in a sentence's translation. */
  readonly limit: (sentence: number) => number;
  /** Whether `id` may follow `ids` in that sentence's translation. */
  readonly allows?: (sentence: number, ids: readonly number[], id: number, course?: Course) => boolean;
  /** The tokens that each sentence's translation begins with. They cost nothing. */
  readonly openings?: readonly (readonly number[])[];
  /** For each sentence that has one. */
  readonly guides?: readonly (Guide | undefined)[];
  /** Awaited before each step, so that the caller can let other work go first. */
  readonly pause?: () => Promise<void>;
}

export interface Marks {
  readonly startId: number;
  readonly endId: number;
}

/** A hypothesis this many nats behind its sentence's best hardly ever wins, and is dropped. */
const HOPELESS = 3;
/** A live hypothesis is given up when it would lose even if this many more tokens came for free. */
const PATIENCE = 4;

interface Live extends Unfinished {
  readonly parent: number;
  readonly logProb: number;
  readonly surprises: readonly number[];
  readonly cut?: boolean;
}

/** After its last token has entered the decoder. */
interface Stepped extends Live {
  readonly next: Candidates;
}

/** Beam search. Gives each sentence at least one hypothesis, the best by mean log-probability first. */
export async function search(
  decoder: Decoder,
  count: number,
  marks: Marks,
  options: SearchOptions,
): Promise<Hypothesis[][]> {
  const finished = Array.from({ length: count }, (): Hypothesis[] => []);
  let beams = finished.map((_, sentence): Live[] => [
    { parent: 0, ids: options.openings?.[sentence] ?? [], logProb: 0, surprises: [], attention: [] },
  ]);

  for (let first = true; beams.some((beam) => beam.length > 0); first = false) {
    await options.pause?.();
    const rows = beams.map((beam, sentence) =>
      beam.map((live) => {
        const { asked = [], steer } = options.guides?.[sentence]?.(live) ?? {};
        const tokens = first ? [marks.startId, ...live.ids] : live.ids.slice(-1);
        return { sentence, parent: live.parent, tokens, asked, steer, live };
      }),
    );
    const predictions = await decoder.step(rows.flat());
    let read = 0;
    beams = rows.map((beam, sentence) => {
      const stepped = beam.map(({ tokens, steer, live }): Stepped => {
        const own = predictions.slice(read, (read += tokens.length));
        const last = own[own.length - 1];
        const attention = [...live.attention, ...own.slice(Number(first)).map((each) => each.attention)];
        return { ...live, parent: read - 1, attention, next: steer?.(last) ?? last };
      });
      return settle(
        extend(stepped, sentence, marks, options),
        finished[sentence],
        options.limit(sentence),
        marks,
      );
    });
  }
  return finished.map((hypotheses) => hypotheses.sort((a, b) => meanLogProb(b) - meanLogProb(a)));
}

function meanLogProb({ ids, logProb }: Pick<Hypothesis, 'ids' | 'logProb'>): number {
  return logProb / (ids.length + 1);
}

/** The best continuations of one sentence's beam by one token. Where nothing is allowed, the sentence ends. */
function extend(
  beam: readonly Stepped[],
  sentence: number,
  { startId, endId }: Marks,
  { beam: width, allows }: SearchOptions,
): Live[] {
  const stages: { live: Stepped; id: number; logProb: number; course?: Course }[][] = [];
  for (const live of beam) {
    const { ids, logProbs, courses } = live.next;
    for (let candidate = 0; candidate < ids.length; candidate++) {
      const [logProb, course] = [live.logProb + logProbs[candidate], courses?.[candidate]];
      const best = (stages[course?.stage ?? 0] ??= []);
      if (best.length === width && !(logProb > best[width - 1].logProb)) continue;
      const id = Number(ids[candidate]);
      if (id === startId || allows?.(sentence, live.ids, id, course) === false) continue;
      best.splice(best.findLastIndex((other) => other.logProb >= logProb) + 1, 0, {
        live,
        id,
        logProb,
        course,
      });
      if (best.length > width) best.pop();
    }
  }

  let ahead = -Infinity;
  const kept = stages.reverse().flatMap((best) => {
    // Those that still have a demand to meet must not be behind those that have met it.
    const least = Math.max((best[0]?.logProb ?? 0) - HOPELESS, ahead - HOPELESS);
    ahead = Math.max(ahead, best[0]?.logProb ?? ahead);
    return best.filter(({ logProb }) => !(logProb < least));
  });
  if (kept.length === 0)
    return beam.slice(0, 1).map((live) => ({ ...live, ids: [...live.ids, endId], cut: true }));
  return kept.map(({ live, id, logProb, course }) => ({
    parent: live.parent,
    ids: [...live.ids, id],
    attention: live.attention,
    logProb,
    surprises: [...live.surprises, live.logProb - logProb],
    course,
  }));
}

/** Moves what has ended to `finished`, and returns what can still beat it. */
function settle(extended: readonly Live[], finished: Hypothesis[], limit: number, { endId }: Marks): Live[] {
  const live = extended.filter(({ ids, logProb, surprises, attention, course, cut = false }) => {
    const ended = ids.at(-1) === endId;
    if (!ended && ids.length <= limit) return true;
    finished.push({ ids: ids.slice(0, -1), logProb, surprises, attention, cut: cut || !ended, course });
    return false;
  });
  const toBeat = ({ course }: Live): number =>
    Math.max(
      ...finished.filter((other) => (other.course?.stage ?? 0) >= (course?.stage ?? 0)).map(meanLogProb),
    );
  return live.filter((each) => !(each.logProb / (each.ids.length + PATIENCE) <= toBeat(each)));
}
