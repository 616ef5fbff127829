import type { Cue } from './cues.ts';

/** A cue at one step of one hypothesis. */
export interface Occasion {
  readonly cue: Cue;
  /** How many tokens before it are the hypothesis's last ones too. The start of both counts as one. */
  readonly context: number;
  /** The model's log-probability for the cue's token now. */
  readonly logProb: number;
  /** The model's probability now for what the base model wrongly expected in the precedent. */
  readonly sameMistake: number;
  /** How much of its source word the hypothesis has translated already, from 0 to 1. */
  readonly covered: number;
  /** How many precedents offer this token now. */
  readonly votes: number;
  /** Whether the hypothesis has this token already, after the same one as now. */
  readonly repeats: boolean;
}

/** What speaks for a cue's token. Each has its weight in `WEIGHTS`. */
export function evidenceOf({
  cue,
  context,
  logProb,
  sameMistake,
  covered,
  votes,
  repeats,
}: Occasion): Record<keyof typeof WEIGHTS, number> {
  const { likeness } = cue;
  const [after1, after2, after4] = [Number(context >= 1), Number(context >= 2), Number(context >= 4)];
  const shared = Number(cue.run > 0);
  const latest = Number(cue.latest);
  const inWord = Number(cue.offset > 0 && context >= cue.offset);
  const starts = Number(cue.offset === 0);
  const surprise = Math.min(cue.surprise, 12) / 4;
  const doubt = Math.min(-logProb, 16) / 4;
  return {
    always: 1,
    after1,
    after2,
    after4,
    likeness,
    alikeAfter1: likeness * after1,
    alikeAfter2: likeness * after2,
    alikeAfter4: likeness * after4,
    shared,
    sharedRun: Math.log2(Math.min(cue.run, 8) || 1),
    sharedAndAlike: shared * likeness,
    sharedAfter1: shared * after1,
    sharedSurprise: shared * surprise,
    runSurprise: Math.log2(Math.min(cue.run, 8) || 1) * surprise,
    alikeSurprise: likeness * surprise,
    surpriseAfter2: after2 * surprise,
    latest,
    latestSurprise: latest * surprise,
    sameMistake,
    sharedMistake: shared * sameMistake,
    latestMistake: latest * sameMistake * surprise,
    covered: covered * starts * shared,
    coveredSurprise: covered * starts * shared * surprise,
    inWord,
    inSharedWord: inWord * shared,
    inWordSurprise: inWord * surprise,
    votes: Math.log2(votes),
    repeats: Number(repeats),
    doubt,
    sharedDoubt: shared * doubt,
    alikeDoubt: likeness * doubt * after1,
    doubtSurprise: Math.min(doubt, surprise) * shared,
    ends: Number(cue.place === cue.precedent.choices.length - 1),
  };
}

/** In nats. `npm run bench:guide` fits them to development sets. */
export const WEIGHTS = {
  always: -0.05,
  after1: -0.18,
  after2: 0.21,
  after4: 0.14,
  likeness: -0.19,
  alikeAfter1: 1.17,
  alikeAfter2: 0.52,
  alikeAfter4: 0.15,
  shared: 0.15,
  sharedRun: 0.16,
  sharedAndAlike: 0,
  sharedAfter1: 0.09,
  sharedSurprise: -0.12,
  runSurprise: 0.06,
  alikeSurprise: 0.26,
  surpriseAfter2: 0.73,
  latest: 0,
  latestSurprise: 0.46,
  sameMistake: 0.19,
  sharedMistake: -0.01,
  latestMistake: 0.96,
  covered: -0.7,
  coveredSurprise: -0.7,
  inWord: 0.41,
  inSharedWord: -0.02,
  inWordSurprise: 0.55,
  votes: -0.13,
  repeats: -0.29,
  doubt: 0.26,
  sharedDoubt: -0.09,
  alikeDoubt: 1.63,
  doubtSurprise: 0.59,
  ends: -1.1,
};

/** What an occasion adds to its token's log-probability. */
export function bonusOf(occasion: Occasion): number {
  const evidence = evidenceOf(occasion);
  let bonus = 0;
  for (const name in WEIGHTS)
    bonus += WEIGHTS[name as keyof typeof WEIGHTS] * evidence[name as keyof typeof WEIGHTS];
  return bonus;
}
