import { servesPair, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { BASE_MODELS, BIG_MODELS, FAMILIES, FAMILY_MODELS } from './opus-mt.ts';

/** A model that can be downloaded. */
export interface ModelOffer {
  /** Its Hugging Face id. */
  readonly id: string;
  readonly title: string;
  /** Roughly what the download comes to. */
  readonly megabytes: number;
  readonly licence: string;
  /** A sentence that helps to choose. */
  readonly note: string;
}

interface Listing {
  readonly offer: ModelOffer;
  readonly pairs: readonly LanguagePair[];
}

function opusMt(
  prefix: string,
  table: Record<string, string>,
  about: Omit<ModelOffer, 'id' | 'licence'>,
): Listing[] {
  const members = (code: string): string[] => FAMILIES[code] ?? [code];
  return Object.entries(table).flatMap(([source, targets]) =>
    targets.split(' ').map((target) => ({
      offer: {
        id: `Helsinki-NLP/${prefix}-${source}-${target}`,
        licence: 'CC BY 4.0 or Apache 2.0',
        ...about,
      },
      pairs: members(source).flatMap((from) => members(target).map((to) => ({ from, to }))),
    })),
  );
}

function t5(size: string, megabytes: number, note: string): Listing {
  return {
    offer: { id: `google-t5/t5-${size}`, title: `T5 ${size}`, megabytes, licence: 'Apache 2.0', note },
    pairs: ['de', 'fr', 'ro'].map((to) => ({ from: 'en', to })),
  };
}

/** Best first. */
const LISTINGS = [
  ...opusMt('opus-mt', BASE_MODELS, {
    title: 'OPUS-MT',
    megabytes: 300,
    note: 'Quick, and made for this pair.',
  }),
  ...opusMt('opus-mt-tc-big', BIG_MODELS, {
    title: 'OPUS-MT big',
    megabytes: 470,
    note: 'A larger and slower model that usually translates better.',
  }),
  ...opusMt('opus-mt', FAMILY_MODELS, {
    title: 'OPUS-MT multilingual',
    megabytes: 300,
    note: 'One model for a family of languages.',
  }),
  t5('small', 243, 'Google’s small model for English to German, French and Romanian.'),
  t5('base', 893, 'Larger and slower than T5 small.'),
];

/** What to download for a pair, best first. Needs no network. */
export function offersFor(pair: LanguagePair): ModelOffer[] {
  return LISTINGS.filter(({ pairs }) => pairs.some((offered) => servesPair(offered, pair))).map(
    ({ offer }) => offer,
  );
}

/** What to try for the same languages when `id` cannot be had; from another publisher if there is one. */
export function alternativeTo(id: string): string | undefined {
  const pairs = LISTINGS.find(({ offer }) => offer.id === id)?.pairs ?? [];
  const others = pairs.length === 1 ? offersFor(pairs[0]).filter((offer) => offer.id !== id) : [];
  const [publisher] = id.split('/');
  return (others.find((offer) => !offer.id.startsWith(publisher)) ?? others[0])?.id;
}
