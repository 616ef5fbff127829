import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openCheckpoint } from '../../../native-engine/model/import/open.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

const checkpoint = openCheckpoint(writeTinyModel(scratch(), { family: 't5' }));
const tokenizer = await checkpoint.loadTokenizer();
const shown = (text) =>
  tokenizer.encodeSource(text).map((token) => `${tokenizer.piece(token.id)}=${textOf(text, token)}`);
const textsOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });

it('takes the likeliest pieces, and leaves spaces out of their spans', () => {
  expect(shown('  the\tring ')).toEqual(['▁the=the', '▁r=r', 'ing=ing']);
});

it('traces pieces back through normalising', () => {
  expect(shown('ﬁx e\u0301 𝐀b\u0001c…')).toEqual([
    '▁f=ﬁ',
    'i=ﬁ',
    'x=x',
    '▁é=e\u0301',
    '▁A=𝐀',
    'b=b',
    'c=c',
    '.=…',
    '.=…',
    '.=…',
  ]);
});

it('gives one unknown id for a run of unknown characters', () => {
  expect(shown('a😀{}b 😀')).toEqual(['▁a=a', '=😀{}', 'b=b', '▁=', '=😀']);
  expect(tokenizer.encodeSource('a😀')[1].id).toBe(tokenizer.unknownId);
});

it('treats the spelling of a control piece as text', () => {
  expect(tokenizer.encodeSource('</s>').map(({ id }) => id)).not.toContain(checkpoint.config.endId);
});

it('has no piece for control ids and sentinels', () => {
  const { startId, endId, decoder } = checkpoint.config;
  expect([startId, endId, tokenizer.unknownId, decoder.vocabulary - 1].map(tokenizer.piece)).toEqual([
    '',
    '',
    '',
    '',
  ]);
});

it('covers every visible character with spans that are in order and split no character', () => {
  fc.assert(
    fc.property(textsOf('a', 'the', ' ', '\n', 'ﬁ', '𝐀', '😀', 'e', '\u0301', '…', '中'), (text) => {
      const tokens = tokenizer.encodeSource(text);
      const starts = tokens.map(({ start }) => start);
      expect(starts).toEqual(starts.toSorted((a, b) => a - b));
      expect(tokens.every((token) => textOf(text, token).isWellFormed())).toBe(true);
      for (const { index } of text.matchAll(/\S/g))
        expect(tokens.some(({ start, end }) => start <= index && index < end)).toBe(true);
    }),
  );
});

it('decodes what it encoded, with the same spans', () => {
  fc.assert(
    fc.property(textsOf('a', 'Ü', 'die', 'ch', ' ', '.', '7'), (raw) => {
      const text = raw.trim().replace(/ +/g, ' ');
      const tokens = tokenizer.encodeTarget(text);
      const decoded = tokenizer.decode(tokens.map(({ id }) => id));
      expect(decoded.text).toBe(text);
      expect(decoded.tokens.map((token) => textOf(text, token))).toEqual(
        tokens.map((token) => textOf(text, token)),
      );
    }),
  );
});
