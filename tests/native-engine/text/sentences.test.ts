import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../../native-engine/text/sentences.ts';
import { textOf } from '../../../native-engine/text/span.ts';

const split = (text, language) => splitSentences(text, language).map((span) => textOf(text, span));

test.each([
  ['en', 'It rains.| Does it?| Yes!| "Go home."| She went.'],
  ['en', 'Dr. Ames met Mr./Mrs. Bell and J. R. Cole at No. 5, e.g. On Sunday.'],
  ['en', 'We sued Acme Inc. Europe and Beta Ltd.| They paid.'],
  ['en', 'It went to the U.K. Treasury at 4 p.m.| Then it was lost.'],
  ['en', 'It costs approx. 40 euros.| 12 people paid.| See Fig. 3 and Art. IV.'],
  ['en', 'It runs at 50 km/h.| Drivers like that.'],
  ['en', 'The buyer shall pay ........ to the seller.'],
  ['en', 'The buyer shall pay........ EUR to …… Ltd on . . . . . . May.'],
  ['en', 'He waited...| Nobody came, so... I left […] Paris.'],
  ['en', '1. Scope of the contract'],
  ['en', '2.3. Payment is due.| 2.4. Interest accrues.'],
  ['en', 'a) Open the lid| b) Pour| c) Stir'],
  ['en', '1. Go to step 2.| Then stop.'],
  ['en', 'Use it (it is free. Really) today.'],
  ['en', 'Open System.Windows.Forms or https://example.org/a?Query=1 now.'],
  ['en', 'It ended.|Then it began.'],
  ['en', 'Name|\tvalue|\nSecond line that is\nwrapped'],
  ['en-GB', 'See cl.\u00a0Seven of the deed.'],
  [
    'de',
    'Am 3. Oktober kam z. B. Ludwig XIV. Bourbon bzw. Herr Ott.| Er wurde 3.| Das war 1990.| Peter lachte.',
  ],
  ['de', '1. Januar bis 2. Februar'],
  ['tr', 'Doç. Dr. Kaya 3. Cadde’de oturur.| II. Dünya Savaşı bitti.'],
  ['lt', 'Nuo 2019 m. Lietuvoje, pvz. Vilniuje, gyvena A. Petraitis ir kt.| Jis dirba.| - Taip.'],
  ['zh', '他来了。|你呢？|“好！”|《红楼梦》很长。'],
  ['ja', '「はい。そうです。」と言った。|本当ですか？|ええ。'],
  ['el', 'Πού είσαι;| Εδώ.'],
  [undefined, 'Sie kam bzw. Er kam.| Mr. Bell left.'],
])('%s: %s', (language, marked) => {
  expect(split(marked.replaceAll('|', ''), language)).toEqual(marked.split('|').map((part) => part.trim()));
});

test('a long text splits as its sentences do alone', () => {
  const sentences = Array.from({ length: 5000 }, (_, index) => `Dr. Ames paid ${index} to Acme Inc. in May.`);
  expect(split(sentences.join(' '), 'en')).toEqual(sentences);
});

test('sentences are in order and trimmed, and only white space is left out', () => {
  const piece = fc.constantFrom(
    ...'. ! … 。 ) " 1 a B Mr The • 😀'.split(' '),
    ' ',
    ' ',
    '\n',
    '\t',
    '\u00a0',
    '\u0085',
  );
  fc.assert(
    fc.property(
      fc.string({ unit: piece, maxLength: 30, size: 'max' }),
      fc.constantFrom('en', 'de'),
      (text, language) => {
        const sentences = split(text, language);
        for (const sentence of sentences) expect(sentence).toMatch(/^\S(?:.*\S)?$/s);
        expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      },
    ),
    { numRuns: 1000 },
  );
});
