import type { EntryKind } from './entry.ts';

const KINDS: [EntryKind, RegExp][] = [
  ['person', /^(person(al)?( name)?|per|people)$/i],
  ['place', /^(place( name)?|loc(ation)?|gpe|city|country|region|territory|subdivision|ort)$/i],
  ['organisation', /^(organi[sz]ation|org|company|institution|firma)$/i],
  ['product', /^(produ[ck]t( name)?|brand|trademark|marke)$/i],
  ['term', /^term$/i],
  [
    'do-not-translate',
    /^(do[ _-]?not[ _-]?translate|don['’]t translate|dnt|(non-?|un)translatable|nicht übersetzen)$/i,
  ],
];

export function kindOf(text: string): EntryKind | undefined {
  return text ? KINDS.find(([, pattern]) => pattern.test(text))?.[0] : undefined;
}

export function flagOf(text = ''): boolean | undefined {
  if (/^(y(es)?|true|1|x|ja|wahr|oui|vrai)$/i.test(text)) return true;
  return /^(no?|false|0|nein|falsch|non|faux)$/i.test(text) ? false : undefined;
}

export function flagText(flag: boolean | undefined): string {
  return flag === undefined ? '' : flag ? 'yes' : 'no';
}

/** A `deprecated` term still names its concept, and a `forbidden` one is simply wrong. Neither may be written. */
export type Status = 'preferred' | 'deprecated' | 'forbidden';

const STATUSES: [Status, RegExp][] = [
  [
    'forbidden',
    /^(forbidden|prohibited|banned|blocked|rejected|do[ _-]?not[ _-]?use|non-?term|verboten|abgelehnt|interdit)/i,
  ],
  [
    'deprecated',
    /^(deprecated|superseded|obsolete|outdated|not[ _-]?recommended|avoid|veraltet|nicht empfohlen|déconseillé)/i,
  ],
  ['preferred', /^(preferred|standardi[sz]ed|recommended|bevorzugt|vorzugs)/i],
];

export function statusOf(text = ''): Status | undefined {
  return text ? STATUSES.find(([, pattern]) => pattern.test(text))?.[0] : undefined;
}

export function isBarred(status: Status | undefined): boolean {
  return status === 'deprecated' || status === 'forbidden';
}

/** Items are parted by `|` or `;`, which a backslash turns into text. */
export function splitList(cell: string): string[] {
  return (cell.match(/(?:\\.|[^|;])+/g) ?? []).map((item) => item.trim().replace(/\\([|;\\])/g, '$1'));
}

export function joinList(items: readonly string[] = []): string {
  return items.map((item) => item.replace(/[|;\\]/g, '\\$&')).join(' | ');
}
