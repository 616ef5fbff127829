import { startsLower } from '../../text/case.ts';
import type { Word } from '../phrase.ts';
import { filledWith, rewritten, type Filling, type Slot, type Spelt } from './grammar.ts';

const ARTICLE =
  /^(?:d(?:e[mnrs]|ie|as)|(?:k?ein|mein|sein|ihr|unser|dies|jed|all)(?:e[mnrs]?)?|[ai]m|ins|vom|zu[mr]|beim)$/;
/** The genders that an article allows in the singular, by its end. */
const GENDERS_AFTER: readonly [RegExp, string][] = [
  [/^(der|dieser|jeder)$/, 'mf'],
  [/^(das|ins)$/, 'n'],
  [/en$/, 'm'],
  [/(e|[^s]er|zur)$/, 'f'],
  [/./, 'mn'],
];
const GENDERS: readonly [RegExp, string][] = [
  [
    /(kunde|name|zeuge|kollege|experte|ismus|ling|[^ft]ant|ist|(?<!m)ent|..tor|satz|gang|bereich|raum|plan)$/,
    'm',
  ],
  [/(..chen|ment|..um|feld|fenster|wort|zeug|buch|haus|konto|menü|^ge.*e|ende)$/, 'n'],
  [/(..ung|[hk]eit|schaft|ion|tät|[ae]nz|..ik|..ur|..ei|erin|zahl|sicht|schrift|stadt|e)$/, 'f'],
  [/(..er|..en)$/, 'mn'],
];
const WEAK = /(kunde|name|zeuge|kollege|experte|[^fr]ant|erant|[^r]ist|(ud|id|i|g|nn|uz)ent)$/;
const PLURALS: readonly [RegExp, string][] = [
  [
    /(..ung|[hk]eit|schaft|ion|tät|[ae]nz|..ik|..ur|..ei|[^r]ant|erant|ist|(ud|id|i|g|nn|uz)ent|..tor|zahl|sicht|schrift)$/i,
    '$&en',
  ],
  [/erin$/i, '$&nen'],
  [/(?<=.[^a])um$/i, 'en'],
  [/e$/i, '$&n'],
  [/(..e[nr])$/i, '$&'],
  [/(ment|jekt|dukt|eich|richt|trieb|zeug|ling|dienst|stück|schritt|weis|[iu]l|ell|at|iv)$/i, '$&e'],
  [/(feld|bild|glied)$/i, '$&er'],
  [/([oyü]|[^e]i|ing)$/i, '$&s'],
];

/** A capital hides the adjective in a name, as in "Vereinigte Staaten", so there its ending must show it. */
export function isAdjective({ text, folded }: Spelt): boolean {
  return (
    startsLower(text) ||
    /(ig|igt|isch|lich|..al|är|..iv|eint|..end|ellt|amt|dnet|^neu|^alt|^groß|^klein|^rot|^weiß|^schwarz|^nah)e[nrs]?$/.test(
      folded,
    )
  );
}

const lookUp = (table: readonly [RegExp, string][], word: string): string | undefined =>
  table.find(([pattern]) => pattern.test(word))?.[1];

/** The article of the slot's noun phrase, which adjectives may part from it. */
function articleOf({ target: { words }, first }: Slot): string | undefined {
  for (let index = first - 1; index >= Math.max(0, first - 3); index--) {
    const { folded, text, kind } = words[index];
    if (ARTICLE.test(folded)) return folded;
    if (kind !== 'content' || !startsLower(text) || !/e[mnrs]?$/.test(folded)) break;
  }
  return undefined;
}

/** The equivalent in the number and case of the slot, unless the article before it would no longer fit. */
export function fillGerman(slot: Slot, particle: RegExp): Filling | undefined {
  const { words } = slot.equivalent;
  const head = words[words.length - 1];
  const old = slot.target.words[slot.last];
  const article = articleOf(slot);
  const isNoun = !startsLower(head.text);
  const inflected = isNoun ? noun(slot, head, old, article) : uncapitalised(slot, head, old, particle);
  if (inflected === undefined) return undefined;
  const plural = slot.plural || /(staaten|inseln|nationen|emirate)$/.test(head.folded);
  const text = rewritten(slot.equivalent, (word) => {
    if (word === head) return inflected;
    if (!isNoun || word.kind === 'stop' || !isAdjective(word) || !/e[rs]?$/.test(word.folded))
      return word.text;
    const own = slot.target.words[slot.first];
    const carried = own !== old && isAdjective(own) ? /e[mnrs]?$/.exec(own.folded)?.[0] : undefined;
    const ending = article
      ? weakEnding(article, word.folded, plural)
      : (carried ?? (plural ? 'e' : undefined));
    return ending ? word.text.replace(/e[rs]?$/, ending) : word.text;
  });
  return filledWith(slot, text);
}

/** Undefined after "ein", where an adjective keeps the ending that it is listed with. */
function weakEnding(article: string, adjective: string, plural: boolean): string | undefined {
  if (/(ein|ihr|unser)$/.test(article)) return undefined;
  const direct =
    /(e|das|ins)$/.test(article) || (/^(der|dieser|jeder)$/.test(article) && adjective.endsWith('er'));
  return direct && !plural ? 'e' : 'en';
}

function noun(slot: Slot, head: Word, old: Word, article: string | undefined): string | undefined {
  const { alike, name, lemma } = slot;
  if (!alike && startsLower(old.text)) return undefined;
  if (slot.plural && !name) {
    const rule = PLURALS.find(([pattern]) => pattern.test(head.text));
    if (!rule) return alike && old.folded.endsWith('s') ? `${head.text}s` : undefined;
    const plural = head.text.replace(...rule);
    const before = slot.target.words[slot.first - 1]?.folded;
    const dative = article?.endsWith('en') || /^(mit|von|zu|aus|bei|nach)$/.test(before);
    return dative && /(e|er)$/.test(plural) ? `${plural}n` : plural;
  }
  if (article && !alike) {
    const [wanted, had] = [lookUp(GENDERS, head.folded), lookUp(GENDERS, (lemma ?? old).folded)];
    const meets = (genders = 'mfn'): boolean => !wanted || [...wanted].some((each) => genders.includes(each));
    if (!meets(lookUp(GENDERS_AFTER, article)) || (/^(der|dieser|jeder)$/.test(article) && !meets(had))) {
      if (!name || slot.equivalent.words.length === 1) return undefined;
    }
  }
  if (!name && article && /(m|en|es)$/.test(article) && WEAK.test(head.folded)) {
    return head.text + (head.folded.endsWith('e') ? 'n' : 'en');
  }
  const marked = lemma
    ? old.folded !== lemma.folded
    : slot.role === 'owner' || /^(des|eines)$/.test(article ?? '');
  const genitive = (marked && old.folded.endsWith('s')) || (!name && /^(des|eines)$/.test(article ?? ''));
  if (!genitive) return head.text;
  return /[sßxz]$/.test(head.folded) ? head.text + (name ? '’' : 'es') : `${head.text}s`;
}

/** An adjective takes the old one's ending. A verb goes in only where an infinitive ends the clause. */
function uncapitalised(slot: Slot, head: Word, old: Word, particle: RegExp): string | undefined {
  const { words } = slot.target;
  const next = words[slot.last + 1];
  if (slot.lemma?.folded === old.folded && slot.alike) return head.text;
  if (/(en|[lr]n)$/.test(head.folded)) {
    const infinitive = /^(?!ge).*(en|[lr]n)$/.test(old.folded) && !/..(zu|ge)...../.test(old.folded);
    const ends = startsLower(old.text) && (!next || next.kind === 'punctuation');
    const separable = particle.test(head.folded);
    if (!infinitive) return undefined;
    if (ends) return separable && words[slot.first - 1]?.folded === 'zu' ? undefined : head.text;
    return slot.lemma && !separable && !particle.test(slot.lemma.folded) ? head.text : undefined;
  }
  if (!startsLower(old.text) && slot.first > 0) return undefined;
  const ending = /e[mnrs]?$/.exec(old.folded)?.[0] ?? '';
  const attributive = next?.kind === 'content' && !startsLower(next.text);
  if (!ending || old.folded === slot.lemma?.folded) return head.text;
  return attributive ? head.text.replace(/e$/, '').replace(/(?<=[ai]b)el$/, 'l') + ending : undefined;
}
