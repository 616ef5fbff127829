import { expect, test } from 'vitest';
import { openFile } from '../../../../electron/formats/open.ts';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const TIMES = '00:00:01,000 --> 00:00:02,500';
const SRT = `1\r\n${TIMES}\r\n{\\an8}<i>Hello. Who \r\nis it?</i>\r\n\r\n2\r\n${TIMES}\r\n\r\n3\r\n${TIMES}\r\n42\r\n\r\n${TIMES}\r\nA <b>2</b> < 3\r\n`;
const VTT = `WEBVTT title\n\nNOTE words\n\nSTYLE\n::cue {}\n\nintro\n00:01.000 --> 00:02.000 align:start\n<v Ann>Fish &amp; <c.red>chips</c> <00:01.500>now\n`;
const fixtures = (bytes) =>
  Buffer.from(bytes)
    .toString()
    .match(/.* --> .*|\{\\an8\}|<v Ann>|<00:01.500>/g);
const written = async (name, text, ...targets) =>
  Buffer.from(await withTargets(name, Buffer.from(text), targets)).toString();

testContract('film.srt', Buffer.from(SRT), { fixtures });
testContract('film.vtt', Buffer.from(VTT), { fixtures });

test('each cue is one segment, with its times as its note', async () => {
  expect(await sourcesIn('a.srt', Buffer.from(SRT))).toEqual(['Hello. Who\nis it?', '42', 'A <1>2</1> < 3']);
  expect(await sourcesIn('a.vtt', Buffer.from(VTT.replaceAll('\n', '\r')))).toEqual([
    'Fish & <1>chips</1> <2/>now',
  ]);
  const [first] = (await openFile('a.srt', Buffer.from(SRT))).units;
  expect(first).toMatchObject({ segmented: true, note: '00:00:01,000 → 00:00:02,500' });
});

test('a target cannot end its cue or start another', async () => {
  const srt = await written('a.srt', `1\r\n${TIMES}\r\na\r\n`, `x\n\n2\n${TIMES}\ny`);
  expect(await sourcesIn('a.srt', Buffer.from(srt))).toEqual([`x\n2\n${TIMES}\ny`]);
  expect(await written('a.vtt', VTT, 'a --> b\n\nc')).toContain('<v Ann>a --&gt; b\nc<00:01.500>\n');
});

test('knows times that have spaces or no end, and keeps typed text from reading as them', async () => {
  const cues = (...texts) =>
    `1\n00: 00: 01 , 000 -> 00: 00: 02 , 000\n${texts[0]}\n\n2\n00:00:03,000 -->\n${texts[1]}\n`;
  const bytes = Buffer.from(cues('One', '10:30 --> lunch'));
  expect(await sourcesIn('a.srt', bytes)).toEqual(['One', '10:30 --> lunch']);
  const typed = ['00:00:05,000 --> go', '1 : 2 -> 3 : 4'];
  expect(await sourcesIn('a.srt', await withTargets('a.srt', bytes, typed))).toEqual(typed);
});
