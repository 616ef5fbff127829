import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { SentencePair } from '../../native-engine/decode/aligner.ts';
import { examplesFor } from '../../electron/workbench/memory/examples.ts';
import { createService } from '../../native-engine/service/service.ts';
import { createTrainerService } from '../../native-engine/service/trainer-service.ts';
import { realModel } from '../support/real-models.ts';
import { scratch } from '../support/scratch.ts';

const PAIR = { from: 'en', to: 'de' };
const base = { folder: await realModel('t5-small'), cacheFolder: scratch() };
const [engine, trainer] = [createService(), createTrainerService()];

/** What T5-small suggests for `sources` after these confirms. */
async function after(confirms: string[][], ...sources: string[]) {
  const model = { ...base, adapter: join(scratch(), 'adapter') };
  const pairs: SentencePair[] = confirms.map(([source, target]) => ({ source, target }));
  if (pairs.length > 0) await trainer.learn(model, { ...PAIR, pairs, mark: 1 });
  const having = (word: string) =>
    pairs.filter(({ source }) => source.toLowerCase().includes(word)).slice(-1);
  const examples = await examplesFor(sources, { closest: () => [], latestWith: having });
  return (await engine.translate(model, sources, { ...PAIR, examples })).map(({ text }) => text);
}

test.each([
  [
    'The client must sign the contract.',
    'Der Mandant muss den Vertrag unterzeichnen.',
    'Our client has not answered the letter.',
    'Mandant',
  ],
  [
    'Open the valve slowly.',
    'Öffnen Sie den Schieber langsam.',
    'Make sure that the valve is clean.',
    'der Schieber',
  ],
  [
    'Select the folder that you want to delete.',
    'Wählen Sie das Verzeichnis, das Sie löschen möchten.',
    'The folder is empty.',
    'Verzeichnis',
  ],
  [
    'Click the spreadsheet to open it.',
    'Klicken Sie auf das Tabellendokument, um es zu öffnen.',
    'You can print each spreadsheet on a separate page.',
    'Tabellendokument ',
  ],
])('a term corrected in "%s" is used next time', async (source, target, next, term) => {
  expect((await after([], next))[0]).not.toContain(term);
  expect((await after([[source, target]], next))[0]).toContain(term);
});

test('of two corrections, the later wins', async () => {
  const confirms = [
    ['The client must sign the contract.', 'Der Mandant muss den Vertrag unterzeichnen.'],
    ['The client pays the invoice.', 'Der Auftraggeber bezahlt die Rechnung.'],
  ];
  expect((await after(confirms, 'Our client has not answered the letter.'))[0]).toContain('Auftraggeber');
});

test('a close match keeps its wording and changes only what differs', async () => {
  const confirm = [
    'Click the red button to stop the pump.',
    'Zum Anhalten der Pumpe drücken Sie bitte den roten Knopf.',
  ];
  expect(await after([confirm], 'Click the green button to stop the pump.')).toEqual([
    'Zum Anhalten der Pumpe drücken Sie bitte den grünen Knopf.',
  ]);
});

test('an absurd confirm does not spoil later suggestions', async () => {
  const sources = ['The contract ends in May.', 'Please sign the contract today.'];
  const confirms = [
    ['The buyer must sign the contract.', 'asdf jklö qwer uiop zxcv bnm'],
    ['Sign the contract.', 'Bananen fliegen nachts rückwärts.'],
  ];
  for (const text of await after(confirms, ...sources))
    expect(text).toMatch(/^(?!.*(asdf|Banane|fliegen|nachts)).*Vertrag/);
});

test('characters that the vocabulary lacks survive learning', async () => {
  const confirms = new Array(5).fill(['Open {name} → Change', 'Öffnen Sie {name} → Ändern ✓']);
  const [text] = await after(confirms, 'Open {file} and change the oil.');
  expect(text).toMatch(/^Öffnen Sie \{file\} und \p{L}+ Sie das Öl\.$/u);
});
