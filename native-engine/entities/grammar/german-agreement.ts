import { startsLower } from '../../text/case.ts';
import type { Span } from '../../text/span.ts';
import type { Phrase, Word } from '../phrase.ts';
import { genderOf, jointOf, obliqueOf, pluralOf } from './german-nouns.ts';
import { filledWith, rewritten, type Filling, type Slot, type Spelt } from './grammar.ts';

const ARTICLE =
  /^(?:d(?:e[mnrs]|ie|as)|(?:k?ein|mein|sein|ihr|unser|dies|jed|all)(?:e[mnrs]?)?|[ai]m|ins|vom|zu[mr]|beim)$/;
const MODAL = /^(zu|k[aö]nn|m[uü]ss|soll|will|woll|darf|dürf|möcht|wird|werd)(t?e[nt]?|s?t)?$/;
const DATIVE = /^(mit|von|zu|aus|bei|nach|seit)$/;
const PREPOSITION =
  /^(mit|von|zu|aus|bei|nach|seit|in|an|auf|unter|über|vor|hinter|neben|zwischen|während|wegen)$/;
/** The genders that an article or a strong adjective allows in the singular. Any other is feminine. */
const GENDERS_AFTER: readonly [RegExp, string][] = [
  [/^(das|ins)$|(?<!^d|ein|ihr|unser|dies|jed)es$/, 'n'],
  [/(ein|ihr|unser|m|es)$/, 'mn'],
  [/en$/, 'm'],
];

/** No plural follows these, nor every gender. */
const SINGULAR = /^(das|ins|zur|des|ein(e[mnrs]?)?|.*m)$/;

const gendersAfter = (marker: string): string => GENDERS_AFTER.find(([end]) => end.test(marker))?.[1] ?? 'f';

/** A capital hides the adjective in a name, as in "Vereinigte Staaten", so there its ending must show it. */
export function isAdjective({ text, folded }: Spelt): boolean {
  return (
    startsLower(text) ||
    /(ig|igt|isch|lich|..al|är|..iv|eint|..end|ellt|amt|dnet|^neu|^alt|^groß|^klein|^rot|^weiß|^schwarz|^nah)e[nrs]?$/.test(
      folded,
    )
  );
}

/** The word that shows the gender and case of the noun at `first`: its article, or else an adjective. */
function markerOf({ words, text }: Phrase, first: number): number | undefined {
  let start = first;
  // "der Standard-Stil" has the article of its last part.
  while (first - start < 3 && words[start - 1]?.kind === 'content' && text[words[start - 1].end] === '-')
    start--;
  let adjective: number | undefined;
  for (let index = start - 1; index >= Math.max(0, start - 3); index--) {
    const word = words[index];
    if (ARTICLE.test(word.folded)) return index;
    if (word.kind !== 'content' || !startsLower(word.text) || !/e[mnrs]?$/.test(word.folded)) break;
    if (!/(en|te)$/.test(word.folded)) adjective = index;
  }
  return adjective;
}

export function clashes(before: Phrase, noun: Spelt): boolean {
  const marker = markerOf(before, before.words.length);
  const gender = startsLower(noun.text) ? undefined : genderOf(noun.folded);
  if (marker === undefined || !gender) return false;
  const { folded } = before.words[marker];
  return ARTICLE.test(folded) && SINGULAR.test(folded) && !gendersAfter(folded).includes(gender);
}

/** Whether a noun can follow the marker. One of unknown gender can, unless it is only the links that call for it. */
function agrees(slot: Slot, marker: number, noun: Word): boolean {
  const { words } = slot.target;
  const [{ folded }, before] = [words[marker], words[marker - 1]];
  let allowed = gendersAfter(folded);
  if (/(?<!ein|ihr|uns)er$/.test(folded)) {
    // "der" is masculine in the subject, and feminine after a preposition or another noun.
    const governed =
      PREPOSITION.test(before?.folded) ||
      (before?.kind === 'content' &&
        !startsLower(before.text) &&
        (words[marker - 2]?.kind ?? 'punctuation') !== 'punctuation');
    allowed = genderOf((slot.lemma ?? words[slot.last]).folded) ?? (governed ? 'f' : 'm');
  }
  const gender = genderOf(noun.folded);
  // Nearly all feminine nouns show it.
  return gender ? allowed.includes(gender) : allowed === 'mn' || slot.lemma !== undefined;
}

/** The equivalent in the number and case of the slot, unless the article before it would no longer fit. */
export function fillGerman(slot: Slot, particle: RegExp): Filling | undefined {
  const { words } = slot.equivalent;
  const head = words[words.length - 1];
  const old = slot.target.words[slot.last];
  const marker = slot.target.text[old.end] === '-' ? undefined : markerOf(slot.target, slot.first);
  const article = marker === undefined ? undefined : slot.target.words[marker].folded;
  const isNoun = !startsLower(head.text);
  if (slot.part) return isNoun && words.length === 1 ? inCompound(slot, slot.part, head, marker) : undefined;
  const inflected = isNoun ? noun(slot, head, marker) : uncapitalised(slot, head, old, particle);
  if (inflected === undefined) return undefined;
  const plural = slot.plural || /(staaten|inseln|nationen|emirate)$/.test(head.folded);
  const text = rewritten(slot.equivalent, (word) => {
    if (word === head) return inflected;
    if (!isNoun || word.kind === 'stop' || !isAdjective(word) || !/e[rs]?$/.test(word.folded))
      return word.text;
    const own = slot.target.words[slot.first];
    const carried = own !== old && isAdjective(own) ? /e[mnrs]?$/.exec(own.folded)?.[0] : undefined;
    const ending =
      article && ARTICLE.test(article)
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

function noun(slot: Slot, head: Word, marker: number | undefined): string | undefined {
  const { target, alike, name, lemma } = slot;
  const old = target.words[slot.last];
  const article = marker === undefined ? '' : target.words[marker].folded;
  if (!alike && startsLower(old.text)) return undefined;
  if (slot.plural && !name) {
    const plural = pluralOf(head.text);
    const dative =
      /en$/.test(article) || DATIVE.test(target.words[slot.first - 1]?.folded) || old.folded.endsWith('ern');
    return plural && dative && /er?$/.test(plural) ? `${plural}n` : plural;
  }
  // A name keeps its article whatever it is called: "die Türkei", "die USA".
  const fixed = name ? alike || slot.equivalent.words.length > 1 : alike && !lemma;
  if (marker !== undefined && !fixed && !agrees(slot, marker, head)) return undefined;
  const oblique = !name && /(m|en|es)$/.test(article) && obliqueOf(head.text);
  if (oblique) return oblique;
  // A misspelt word has the ending that the sentence needs.
  const ending = RegExp(`(?<=${RegExp.escape(head.folded.slice(-2))})(e?[sn]|e)$`).exec(old.folded)?.[0];
  if (alike && !lemma && ending) return head.text + ending;
  const afterDes = /^(des|eines)$/.test(article);
  const marked =
    old.folded.endsWith('s') &&
    (lemma ? old.folded !== lemma.folded : !head.folded.endsWith('s') && (slot.role === 'owner' || afterDes));
  if (!marked && (name || !afterDes)) return head.text;
  return /[sßxz]$/.test(head.folded) ? head.text + (name ? '’' : 'es') : `${head.text}s`;
}

/** Exchanges one part of a compound: "Rechnernetz" becomes "Computernetz". */
function inCompound(slot: Slot, part: Span, head: Word, marker: number | undefined): Filling | undefined {
  const { text, start } = slot.target.words[slot.last];
  const [before, after] = [text.slice(0, part.start - start), text.slice(part.end - start)];
  const old = text.slice(part.start - start, part.end - start).toLowerCase();
  const joint = jointOf(old);
  // An s may be a joint or open the next part: "Vertragsende", "Hauptseite".
  if (after.startsWith('s') && !joint && !old.endsWith('er')) return undefined;
  const own = after ? head.text + jointOf(head.folded) : noun(slot, head, marker);
  const rest = after.startsWith(joint) ? after.slice(joint.length) : after;
  return own === undefined ? undefined : filledWith(slot, before + (before ? own.toLowerCase() : own) + rest);
}

/** An adjective takes the old one's ending. A verb goes in only where an infinitive ends the clause. */
function uncapitalised(slot: Slot, head: Word, old: Word, particle: RegExp): string | undefined {
  const { words } = slot.target;
  const next = words[slot.last + 1];
  if (slot.lemma?.folded === old.folded && slot.alike) return head.text;
  if (/(en|[lr]n)$/.test(head.folded)) {
    const infinitive = /^(?!ge).*(en|[lr]n)$/.test(old.folded) && !/..(zu|ge)...../.test(old.folded);
    const governed = words
      .slice(Math.max(0, slot.first - 15), slot.first)
      .some(({ folded }) => MODAL.test(folded));
    const ends = startsLower(old.text) && (!next || (governed && next.kind === 'punctuation'));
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
