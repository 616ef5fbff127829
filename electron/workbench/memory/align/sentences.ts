import { evidenceOf, LARGEST_GROUP, type Evidence } from './evidence.ts';
import { learnLinks, sharedStems, stemmed } from './lexicon.ts';

/** Source sentences, target sentences, and the cost in nats of a pair of that shape. */
const SHAPES = [
  [1, 1, 0],
  [1, 0, 3],
  [0, 1, 3],
  [2, 1, 3],
  [1, 2, 3],
  [3, 1, 6],
  [1, 3, 6],
] as const;
/** The cost of a sentence with no partner that follows another, as in a passage that was left out. */
const FURTHER_GAP = 1.5;
/** The cost of a pair of which only one side starts a paragraph. */
const ASKEW = 1;
const [FIRST_REACH, LATER_REACH] = [60, 20];
const MOST_CELLS = 20e6;
const LESSONS = 2;
const SURE_FROM = 1;

export interface Sentence {
  readonly text: string;
  readonly startsParagraph: boolean;
}

/** The `a` source sentences before `i`, with the `b` target sentences before `j`. */
export interface Bead {
  readonly i: number;
  readonly a: number;
  readonly j: number;
  readonly b: number;
}

/** The best path that stays within `reach` target sentences of `guide`, which has a place for each `i`. */
function bestPath(evidence: Evidence, guide: readonly number[], reach: number): Bead[] {
  const [n, m] = [guide.length - 1, guide[guide.length - 1]];
  const lows = guide.map((_, i) => Math.max(0, (guide[i - 1] ?? 0) - reach));
  const shapes = guide.map((j, i) => new Uint8Array(Math.min(m, j + reach) - lows[i] + 1));
  const recent: Float64Array[] = [];
  for (let i = 0; i <= n; i++) {
    const scores = new Float64Array(shapes[i].length).fill(-Infinity);
    if (i === 0) scores[0] = 0;
    recent.unshift(scores);
    recent.splice(LARGEST_GROUP + 1);
    for (let cell = 0; cell < scores.length; cell++) {
      const j = lows[i] + cell;
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const { 0: a, 1: b, 2: cost } = SHAPES[shape];
        const from = a > i ? -1 : j - b - lows[i - a];
        if (from < 0 || from >= recent[a].length) continue;
        const own =
          a > 0 && b > 0 ? evidence(i, a, j, b) - cost : shapes[i - a][from] === shape ? -FURTHER_GAP : -cost;
        if (recent[a][from] + own <= scores[cell]) continue;
        scores[cell] = recent[a][from] + own;
        shapes[i][cell] = shape;
      }
    }
  }
  const beads: Bead[] = [];
  for (let [i, j] = [n, m]; i > 0 || j > 0;) {
    const [a, b] = SHAPES[shapes[i][j - lows[i]]];
    beads.push({ i, a, j, b });
    [i, j] = [i - a, j - b];
  }
  return beads.reverse();
}

/** Looks further from the guide for as long as the path strays from it. */
function search(evidence: Evidence, guide: readonly number[], reach: number): Bead[] {
  const beads = bestPath(evidence, guide, reach);
  const strays = beads.some(({ i, j }) => Math.abs(j - guide[i]) > reach / 2);
  const mayWiden = reach < guide[guide.length - 1] && 6 * reach * guide.length < MOST_CELLS;
  return strays && mayWiden ? search(evidence, guide, 3 * reach) : beads;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Pairs off two documents in order, by lengths and shared words, and then again by the words that the first pairs
 * show to translate each other. Every sentence is in one bead. Neither document may be empty.
 */
export function alignSentences(
  source: readonly Sentence[],
  target: readonly Sentence[],
): (Bead & { doubtful: boolean })[] {
  const [n, m] = [source.length, target.length];
  const texts = [source, target].map((sentences) => sentences.map(({ text }) => text));
  const documents = stemmed(texts).map((stems, side) => ({
    stems,
    lengths: texts[side].map(({ length }) => length + 1),
  }));
  const [ours, theirs] = documents;
  const withParagraphs =
    (evidence: Evidence): Evidence =>
    (i, a, j, b) =>
      evidence(i, a, j, b) - (source[i - a].startsParagraph === target[j - b].startsParagraph ? 0 : ASKEW);

  const shared = sharedStems(ours.stems, theirs.stems);
  let evidence = evidenceOf(documents, shared, (sum(theirs.lengths) * n) / (sum(ours.lengths) * m));
  const guide = Array.from({ length: n + 1 }, (_, i) => Math.round((i * m) / n));
  let beads = search(withParagraphs(evidence), guide, FIRST_REACH);
  for (let lesson = 0; lesson < LESSONS; lesson++) {
    const simple = beads.filter(({ a, b }) => a === 1 && b === 1);
    if (simple.length === 0) break;
    const links = learnLinks(
      simple.map(({ i }) => ours.stems[i - 1]),
      simple.map(({ j }) => theirs.stems[j - 1]),
      shared,
    );
    const ratio =
      sum(simple.map(({ j }) => theirs.lengths[j - 1])) / sum(simple.map(({ i }) => ours.lengths[i - 1]));
    evidence = evidenceOf(documents, links, ratio);
    guide[0] = 0;
    for (const { i, a, j } of beads) guide.fill(j, i - Math.max(a - 1, 0), i + 1);
    beads = search(withParagraphs(evidence), guide, LATER_REACH);
  }
  const isGap = (bead?: Bead): boolean => bead !== undefined && bead.a * bead.b === 0;
  return beads.map((bead, at) => {
    const { i, a, j, b } = bead;
    const isSure =
      a * b === 1 && evidence(i, a, j, b) >= SURE_FROM && !isGap(beads[at - 1]) && !isGap(beads[at + 1]);
    return { ...bead, doubtful: !isSure };
  });
}
