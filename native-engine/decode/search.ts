import type { Decoder, Prediction } from './decoder.ts';

export interface Hypothesis {
  /** Without the start and the end mark. */
  readonly ids: readonly number[];
  /** Of all its tokens, the end mark included. */
  readonly logProb: number;
  /** For each of `ids`, the attention over the source while it was the decoder's input. */
  readonly attention: readonly Float32Array[];
  /** Whether it was cut off at the length limit. */
  readonly cut: boolean;
}

/** A hypothesis under way. */
export interface Unfinished {
  readonly ids: readonly number[];
  /** Lacks the last token's, which the next step gives. */
  readonly attention: readonly Float32Array[];
}

/** Tokens that may come next. */
export interface Candidates {
  readonly ids: ArrayLike<number | bigint>;
  readonly logProbs: Float32Array;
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
  readonly allows?: (sentence: number, ids: readonly number[], id: number) => boolean;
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
}

/** Beam search. Gives each sentence at least one hypothesis, the best by mean log-probability first. */
export async function search(
  decoder: Decoder,
  count: number,
  marks: Marks,
  options: SearchOptions,
): Promise<Hypothesis[][]> {
  const finished = Array.from({ length: count }, (): Hypothesis[] => []);
  let beams = finished.map((): Live[] => [{ parent: 0, ids: [], logProb: 0, attention: [] }]);

  while (beams.some((beam) => beam.length > 0)) {
    await options.pause?.();
    const rows = beams.flatMap((beam, sentence) =>
      beam.map((live) => {
        const { asked = [], steer } = options.guides?.[sentence]?.(live) ?? {};
        return { sentence, parent: live.parent, token: live.ids.at(-1) ?? marks.startId, asked, steer };
      }),
    );
    const predictions = (await decoder.step(rows)).map((prediction, row) => ({
      ...prediction,
      ...rows[row].steer?.(prediction),
    }));
    let firstRow = 0;
    beams = beams.map((beam, sentence) => {
      const extended = extend(beam, firstRow, predictions, sentence, marks, options);
      firstRow += beam.length;
      return settle(extended, finished[sentence], options.limit(sentence), marks);
    });
  }
  return finished.map((hypotheses) => hypotheses.sort((a, b) => meanLogProb(b) - meanLogProb(a)));
}

function meanLogProb({ ids, logProb }: Pick<Hypothesis, 'ids' | 'logProb'>): number {
  return logProb / (ids.length + 1);
}

/** The best continuations of one sentence's beam by one token. Where nothing is allowed, the sentence ends. */
function extend(
  beam: readonly Live[],
  firstRow: number,
  predictions: readonly (Candidates & Pick<Prediction, 'attention'>)[],
  sentence: number,
  { startId, endId }: Marks,
  { beam: width, allows }: SearchOptions,
): Live[] {
  if (beam.length === 0) return [];
  const best: { index: number; id: number; logProb: number }[] = [];
  beam.forEach((live, index) => {
    const { ids, logProbs } = predictions[firstRow + index];
    for (let candidate = 0; candidate < ids.length; candidate++) {
      const logProb = live.logProb + logProbs[candidate];
      if (best.length === width && !(logProb > best[width - 1].logProb)) continue;
      const id = Number(ids[candidate]);
      if (id === startId || allows?.(sentence, live.ids, id) === false) continue;
      best.splice(best.findLastIndex((other) => other.logProb >= logProb) + 1, 0, { index, id, logProb });
      if (best.length > width) best.pop();
    }
  });
  if (best.length === 0) best.push({ index: 0, id: endId, logProb: beam[0].logProb });

  return best
    .filter(({ logProb }, rank) => rank === 0 || logProb > best[0].logProb - HOPELESS)
    .map(({ index, id, logProb }) => {
      const { ids, attention } = beam[index];
      const parent = firstRow + index;
      return {
        parent,
        logProb,
        ids: [...ids, id],
        attention: ids.length ? [...attention, predictions[parent].attention] : [],
      };
    });
}

/** Moves what has ended to `finished`, and returns what can still beat it. */
function settle(extended: readonly Live[], finished: Hypothesis[], limit: number, { endId }: Marks): Live[] {
  const live = extended.filter(({ ids, logProb, attention }) => {
    const ended = ids.at(-1) === endId;
    if (!ended && ids.length <= limit) return true;
    finished.push({ ids: ids.slice(0, -1), logProb, attention, cut: !ended });
    return false;
  });
  const toBeat = Math.max(...finished.map(meanLogProb));
  return finished.length
    ? live.filter(({ ids, logProb }) => logProb / (ids.length + PATIENCE) > toBeat)
    : live;
}
