import { closestTarget, pairName, servesLanguage, type LanguagePair } from '../../text/languages.ts';

/** A way to make a model translate into one language. `from` is undefined where the model does not say. */
export interface Direction<Lead> {
  readonly from: string | undefined;
  readonly to: string;
  readonly lead: Lead;
}

const PAIRS_IN_MESSAGE = 6;

export function pairsOf(directions: readonly Direction<unknown>[]): LanguagePair[] {
  const pairs = new Map<string, LanguagePair>();
  for (const { from, to } of directions) if (from && from !== to) pairs.set(`${from} ${to}`, { from, to });
  return [...pairs.values()];
}

export function leadFor<Lead>(directions: readonly Direction<Lead>[], pair: LanguagePair): Lead {
  const fromSource = directions.filter(({ from }) => !from || servesLanguage(from, pair.from));
  const direction = closestTarget(fromSource, pair.to);
  if (direction) return direction.lead;
  const names = [...new Set(directions.map(({ from, to }) => pairName({ from: from ?? 'mul', to })))];
  const more = names.length > PAIRS_IN_MESSAGE ? ` and ${names.length - PAIRS_IN_MESSAGE} more` : '';
  throw new Error(
    `This model does not translate ${pairName(pair)}. It translates ${names.slice(0, PAIRS_IN_MESSAGE).join(', ')}${more}.`,
  );
}
