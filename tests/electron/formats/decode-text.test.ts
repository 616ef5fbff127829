import iconv from 'iconv-lite';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeText } from '../../../electron/formats/decode-text.ts';

const GERMAN = 'Munich;München\r\nCologne;Köln\r\n';

it.each([
  ['utf-8', false, GERMAN],
  ['utf-8', true, GERMAN],
  ['utf-8', false, ''],
  ['utf-8', false, 'BMW fährt'],
  ['utf-8', false, `${'plain '.repeat(60_000)}ü`],
  ['utf-16le', true, GERMAN],
  ['utf-16be', true, GERMAN],
  ['utf-16le', false, GERMAN],
  ['windows-1252', false, GERMAN],
  ['windows-1252', false, 'plain '.repeat(60_000) + GERMAN],
  ['windows-1257', false, 'Šiaurės Amerika ir Pietų Amerika'],
  ['gbk', false, '中国的首都是北京。'],
])('reads %s (mark: %s) and says how to write it back', (encoding, bom, text) => {
  const bytes = iconv.encode(text, encoding, { addBOM: bom });
  const decoded = decodeText(bytes);
  expect([decoded.text === text, decoded.bom]).toEqual([true, bom]);
  expect(iconv.encode(text, decoded.encoding, { addBOM: bom }).equals(bytes)).toBe(true);
});

it('calls ASCII UTF-8, so that any translation can be written in it', () => {
  expect(decodeText(Buffer.from('plain')).encoding).toBe('utf-8');
});

it('refuses what is not text', () => {
  expect(() => decodeText(gzipSync(Array.from({ length: 500 }, (_, index) => index).join()))).toThrow(
    'It is not text',
  );
});
