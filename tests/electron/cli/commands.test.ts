import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { docx, paragraph, run } from '../../support/docx.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { commandLine, TULKA } from '../../support/tulka.ts';

const XLIFF = `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="en-GB" target-language="de"><body>
<trans-unit id="new"><source>the house</source></trans-unit>
<trans-unit id="done"><source>the house</source><target state="final">unser Heim</target></trans-unit>
<trans-unit id="locked" translate="no"><source>the red house</source></trans-unit>
</body></file></xliff>`;

const { cwd, tulka } = commandLine({
  'letter.docx': docx(paragraph('See the ', run('red', '<w:b/>'), ' house. It is old.')),
  'job.xlf': XLIFF,
  'broken.docx': 'PK',
  'notes.txt': 'One. Two.\r\n\r\nThree\r\n',
  'long.txt': 'A line of text\n'.repeat(50_000),
  'cities.csv': 'de;en\nMünchen;Munich\n',
  'more.tsv': 'Munich\tMunchen\nKiev\tKiew\n',
  en: 'Munich and Kiev\n\nKiev is far\n',
  de: 'Munich und Kiew\n\nEs ist weit\n',
  hypothesis: 'one two three four five\n',
  reference: 'one two three four six\n',
});
writeTinyModel(join(cwd, 'tiny'), { dictionary: { the: 'das', red: 'rote', house: 'Haus' } });
const PAIR = '--from en --to de';
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const segments = (name) =>
  tulka(`segments ${name}`)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('translate', () => {
  it('keeps tags and empty lines, and applies glossaries in order', () => {
    const options =
      '--glossary cities.csv --glossary more.tsv --device cpu --threads 1 --beam 2 --batch 2 --precision fp32';
    expect(
      tulka(
        `translate - --lines ${PAIR} --model tiny ${options}`,
        'the <1>red</1> house\n\n<1/>\nin Munich<1/>in Kiev',
      ),
    ).toEqual({ status: 0, stdout: 'das <1>rote</1> Haus\n\n<1/>\nin München<1/>in Kiew\n', stderr: '' });
  });

  it('translates a DOCX with a model from the library', () => {
    expect(tulka('model add tiny').stdout).toBe(tulka('model list').stdout);
    expect(tulka(`translate letter.docx ${PAIR} --model tiny -o out.docx`)).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(segments('out.docx').map(({ source }) => source)).toEqual([
      'See das <1>rote</1> Haus.',
      'It is old.',
    ]);
  });

  it('fills only the open units of a bilingual file, as drafts, in its own languages', () => {
    expect(tulka('translate job.xlf --model tiny -o out.xlf').status).toBe(0);
    expect(read('out.xlf').match(/<target.*?<\/target>/g)).toEqual([
      expect.stringMatching(/state="needs-[a-z-]+".*>das Haus</),
      '<target state="final">unser Heim</target>',
    ]);
  });

  it('needs no model to copy or pseudo-translate', () => {
    expect(tulka('translate notes.txt --copy-source -o -').stdout).toBe(read('notes.txt'));
    expect(tulka('translate /dev/stdin --lines --pseudo', 'a <1>e</1>\n\n').stdout).toBe('⟦á <1>é</1>⟧\n\n');
  });
});

it('lists segments', () => {
  expect(segments('notes.txt')).toEqual([
    { id: '1#1', source: 'One.', target: '' },
    { id: '1#2', source: 'Two.', target: '' },
    { id: '3', source: 'Three', target: '' },
  ]);
  expect(segments('job.xlf')[1]).toMatchObject({ source: 'the house', target: 'unser Heim' });
});

it.each(['', ' --model tiny'])('post-edits%s', (model) => {
  const result = tulka(`postedit en de ${PAIR} --glossary cities.csv --glossary more.tsv${model}`);
  expect(result.stdout).toBe('München und Kiew\n\nEs ist weit\n');
  expect(result.stderr).toMatch(/^3 found: 1 already right, 1 edited, 1 left \(1 [a-z]+\)\nLine 3: .*\n$/);
});

it('scores', () => {
  expect(tulka('score hypothesis reference --metric bleu --to de').stdout).toBe('66.8740 BLEU\n');
  expect(tulka('score - reference hypothesis --metric chrf', read('hypothesis')).stdout).toBe(
    '100.0000 chrF\n',
  );
});

it.each([
  ['translate missing.txt --pseudo -o x.txt', 'missing.txt cannot be read: there is no such file'],
  ['translate broken.docx --pseudo -o x.docx', 'broken.docx'],
  ['translate notes.txt --pseudo -o notes.txt', 'notes.txt is a source file'],
  ['translate notes.txt --pseudo -o nowhere/x.txt', 'x.txt cannot be saved'],
  ['translate notes.txt --pseudo', 'with -o'],
  ['translate notes.txt --lines', 'with --model, --pseudo or --copy-source'],
  ['translate notes.txt --lines --model tiny --from en', 'with --to'],
  ['translate notes.txt --lines --model tiny --model tiny', 'Ensembles are not supported yet'],
  ['translate notes.txt --lines --model tiny --beam 0', 'a whole number from 1'],
  ['translate notes.txt --lines --model tiny --to German', 'a language code'],
  ['translate job.xlf --pseudo --to fr -o x.xlf', 'job.xlf declares German, but --to says French'],
  [`postedit en hypothesis ${PAIR} --glossary cities.csv`, 'en has 3 and hypothesis has 1'],
  ['score - -', 'Only one file can come from standard input'],
  ['transalte', 'Did you mean translate?'],
])('fails in one line: %s', (line, message) => {
  const { status, stdout, stderr } = tulka(line);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^tulka: .*\n$/);
  expect(stderr).toContain(message);
});

it('stops quietly when its reader does', async () => {
  const child = spawn(process.execPath, [TULKA, 'translate', 'long.txt', '--lines', '--copy-source'], {
    cwd,
  });
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([errors, status]).toEqual(['', 0]);
});
