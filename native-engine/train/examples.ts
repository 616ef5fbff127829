import type { SentencePair } from '../decode/aligner.ts';
import { LONGEST_APPROVED } from '../decode/approved.ts';
import { sentencePairs, type Reader } from '../decode/reader.ts';
import type { LanguagePair } from '../text/languages.ts';
import type { Example } from './loss.ts';

/** With one side this many times as long as the other, and more than a few tokens longer, a pair is no translation. */
const UNEVEN = 3;

/** What can be learnt from an approved pair: its sentences, as the model meets them when it translates. */
export function examplesOf(reader: Reader, pair: SentencePair, languages: LanguagePair): Example[] {
  const lead = reader.lead(languages);
  return sentencePairs(pair, languages).flatMap((sentence) => {
    const read = reader.pair(sentence, lead, languages.to, LONGEST_APPROVED);
    if (!read) return [];
    const lengths = [read.source.tokens.length - lead.length, read.target.ids.length];
    if (Math.max(...lengths) > UNEVEN * Math.min(...lengths) + 6) return [];
    return [{ source: read.source.ids, target: read.target.ids, ignored: read.unwritable }];
  });
}
