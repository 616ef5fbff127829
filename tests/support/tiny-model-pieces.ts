import { create, toBinary } from '@bufbuild/protobuf';
import { ModelProto_SentencePiece_Type as PieceType, ModelProtoSchema } from 'sentencepiece-buf/model';

export const SMALL_LETTERS = [...'abcdefghijklmnopqrstuvwxyzäöüß'];
const CHARACTERS = [
  ...SMALL_LETTERS,
  ...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜé0123456789.,;:!?\'"()[]-–/%&+=*#@_€$„“”’',
];

/** Each character, inside a word and at its start. Emoji, braces and angle brackets are unknown. */
export const ALPHABET = ['▁', ...CHARACTERS, ...CHARACTERS.map((character) => `▁${character}`)];

/** One of each kind of rule that real models have. */
const NORMALISING = {
  '\t': ' ',
  '\n': ' ',
  '\u00a0': ' ',
  '\u0001': '',
  '…': '...',
  ﬁ: 'fi',
  'e\u0301': 'é',
  '𝐀': 'A',
};

/** A double-array trie that spends a whole block on each node's children. */
function compileRules(rules: Record<string, string>) {
  const units = new Array<number>(512).fill(0);
  units[0] = 256 << 10;
  let replacements = Buffer.alloc(0);
  for (const [from, to] of Object.entries(rules)) {
    let node = 0;
    for (const byte of Buffer.from(from)) {
      node ^= (units[node] >>> 10) ^ byte;
      if (units[node] !== 0) continue;
      units[node] = ((node ^ units.length) << 10) | byte;
      units.push(...new Array<number>(256).fill(0));
    }
    units[node] |= 0x100;
    units[node ^ (units[node] >>> 10)] = 0x80000000 + replacements.length;
    replacements = Buffer.concat([replacements, Buffer.from(`${to}\0`)]);
  }
  return Buffer.concat([Buffer.from(Uint32Array.of(units.length * 4, ...units).buffer), replacements]);
}

/** A unigram model that prefers the fewest pieces. Its ids are `<pad>`, `</s>`, `<unk>`, then `pieces`. */
export function sentencePieceModel(pieces: readonly string[]) {
  const model = create(ModelProtoSchema, {
    pieces: [
      { piece: '<pad>', type: PieceType.CONTROL },
      { piece: '</s>', type: PieceType.CONTROL },
      { piece: '<unk>', type: PieceType.UNKNOWN },
      ...pieces.map((piece) => ({ piece, score: -4 })),
    ],
    trainerSpec: { padId: 0, eosId: 1, unkId: 2, bosId: -1 },
    normalizerSpec: { name: 'tiny', precompiledCharsmap: compileRules(NORMALISING) },
  });
  return toBinary(ModelProtoSchema, model);
}
