import { expect, test } from 'vitest';
import { editedText, unitsIn } from '../../../support/bilingual.ts';
import { testContract } from '../../../support/filter-contract.ts';

const row = (target, status, attributes = '', rest = '') =>
  `<trans-unit id="1" mq:status="${status}"${attributes}><source>a <ph id="1">{}</ph> b</source><target>${target}</target>${rest}</trans-unit>`;
const mqxliff = (body) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff"><file source-language="en" target-language="de"><body>${body}</body></file></xliff>`;
const range = (type) => `<mrk mtype="x-mq-range" mq:type="${type}" mq:ownerid="c"/>`;
const tracked = (type, text) => `<mrk mtype="x-mq-tc" mq:tctype="${type}">${text}</mrk>`;
const CODE = '<ph id="1">{}</ph>';
const COMMENTED = row(
  `${tracked('del', 'x')}${range('start')}c${range('end')} ${CODE}${tracked('ins', ' d')}`,
  'Proofread',
  '',
  '<mq:comments><mq:comment id="c">Formal</mq:comment><mq:comment deleted="true">Old</mq:comment></mq:comments>',
);

testContract('all.mqxliff', Buffer.from(mqxliff(COMMENTED + row('', 'NotStarted'))), { runs: 20 });

test.each([
  [{ text: 'c<1/>', origin: 'typed' }, 'PartiallyEdited', ''],
  [{ text: 'c<1/>', origin: 'memory' }, 'PreTranslated', ''],
  [{ text: 'c<1/>', origin: 'machine' }, 'MachineTranslated', ''],
  [{ text: 'c<1/>', state: 'confirmed' }, 'ManuallyConfirmed', ''],
  [{ text: 'c<1/>', state: 'reviewed', locked: true }, 'Reviewer1Confirmed', ' mq:locked="locked"'],
])('writes %j and reads it back', async (edit, status, attributes) => {
  const written = await editedText('a.xlf', mqxliff(row('', 'NotStarted')), [edit]);
  expect(written).toBe(mqxliff(row(`c${CODE}`, status, attributes)));
  const [{ state, locked }] = await unitsIn('a.xlf', written);
  expect([state, locked]).toEqual([edit.state ?? 'draft', edit.locked]);
});

test('shows comments and accepted changes, and keeps a comment’s range through an edit', async () => {
  expect(await unitsIn('a.mqxliff', mqxliff(COMMENTED))).toMatchObject([
    { target: 'c <1/> d', state: 'reviewed', note: 'Formal' },
  ]);
  const written = await editedText('a.mqxliff', mqxliff(COMMENTED), [{ text: 'e<1/>', comments: ['Done'] }]);
  expect(written).toContain(`<target>${range('start')}e${CODE}${range('end')}</target>`);
  expect((await unitsIn('a.mqxliff', written))[0].note).toBe('Formal\nDone');
});
