import { startsLower } from '../../text/case.ts';
import { clashes, fillGerman, isAdjective } from './german-agreement.ts';
import { beginnings, irregulars, type Grammar, type Spelt } from './grammar.ts';

const PARTICLE =
  /^(ab|an|auf|aus|bei|bereit|dar|durch|ein|fest|fort|frei|heraus|herunter|her|hinzu|hin|hoch|los|mit|nach|statt|teil|um|unter|vor|weg|weiter|wiederher|wieder|zurück|zusammen|zu)(?=.{5})/;

/** The roots of strong verbs, which their prefixed verbs share. */
const STRONG =
  irregulars(`bind band bund,biet bot,bitt bat bet,bleib blieb,brech brich brach broch,bring brach,
  denk dach,empfehl empfiehl empfahl empfohl,fahr fähr fuhr,fall fäll fiel,fang fäng fing,find fand fund,flieg flog,
  geb gib gab,geh ging gang,gelt gil galt golt,ginn gann gonn,gleich glich,greif griff,halt häl hiel hielt,häng hing,
  heb hob,helf hilf half holf,kenn kann,komm kam,lad läd lud,lass läss liess,lauf läuf lief,les lies las,lieg lag,
  lier lor,meid mied,mess miss mass,nehm nimm nahm nomm,nenn nann,rat rät riet,ruf rief,scheid schied,schein schien,
  schieb schob,schiess schoss,schlag schläg schlug,schliess schloss,schneid schnitt,schreib schrieb,seh sieh sah,
  send sand,sitz sass sess,sprech sprich sprach sproch,spring sprang sprung,steh stand,steig stieg,
  sterb stirb starb storb,trag träg trug,treff triff traf troff,treib trieb,tret tritt trat,wachs wächs wuchs,
  weis wies,wend wand,werb wirb warb worb,werf wirf warf worf,winn wann wonn,zieh zog,zwing zwang zwung`);
const STRONG_ROOTS = Map.groupBy(STRONG.keys(), (form) => STRONG.get(form) as string);
const STRONG_FORM = new RegExp(`(?:${[...STRONG.keys()].join('|')})(?=(?:t|e?st|t?en?|ene[mnrs]?)?$)`);

const NOUN_ENDING = /^(e[ns]?|n|s|e?ns)$/;
const VERB_ENDING = /^(e|n|e?st|e?te?st|e?tet|(e?t|en|e?nd)(e[mnrs]?)?)$/;
const ADJECTIVE_ENDING = /^(er|e?st)?(e[mnrs]?)?$/;
/** On other nouns, "-er" makes a new word: "Spieler", "Drucker". */
const PLURAL_IN_ER =
  /(kind|bild|feld|geld|lied|kleid|licht|gesicht|schild|brett|nest|geist|rind|schwert|^ei|^ski)$/;
/** Endings that give way to another, each with those that may take its place. */
const EXCHANGED: readonly [RegExp, RegExp][] = [
  [/(um|us|a|on|o)$/, /^(en|a|i)$/],
  [/(?<=ung|eit|ion|schaft|tät|or|ent|ant)en$/, /^$/],
  [/(?<=in)$/, /^nen$/],
  [/(?<=er|or|ent|ant|ist)$/, /^in(nen)?$/],
  [/(?<=[aiu]s)$/, /^se[ns]?$/],
  [/[ei]x$/, /^i[zc]e[ns]$/],
];

const sharp = (word: string): string => (word.includes('ß') ? word.replaceAll('ß', 'ss') : word);
const plain = (word: string): string => word.replace(/[äöü]/g, (letter) => 'aou'['äöü'.indexOf(letter)]);
const umlauted = (word: string): string =>
  word.replace(/(aa|[ao]|(?<![ae])u)(?=u?[^aeiouäöü]+(e[lnr])?$)/, (vowel) => 'äöü'['aou'.indexOf(vowel[0])]);

function hasEnding(word: string, root: string, ending: RegExp): boolean {
  return word.startsWith(root) && ending.test(word.slice(root.length));
}

function declines(word: string, listed: string): boolean {
  if (hasEnding(word, listed, NOUN_ENDING)) return true;
  if (PLURAL_IN_ER.test(listed) && hasEnding(word, listed, /^ern?$/)) return true;
  const changed = umlauted(listed);
  if (changed !== listed && hasEnding(word, changed, /e[lnr]$/.test(listed) ? /^n?$/ : /^er?n?$/))
    return true;
  return EXCHANGED.some(
    ([old, next]) => listed.length > 4 && old.test(listed) && hasEnding(word, listed.replace(old, ''), next),
  );
}

function conjugates(word: string, listed: string): boolean {
  const root = listed.replace(/e?n$/, '');
  if (word[0] !== listed[0] && word[0] !== 'g') return false;
  const particle = PARTICLE.exec(listed)?.[0] ?? '';
  const bare = [
    word,
    word.replace(/^ge/, ''),
    word.replace(`${particle}ge`, particle),
    word.replace(`${particle}zu`, particle),
  ];
  if (bare.some((each) => hasEnding(each, root, VERB_ENDING))) return true;
  return [...STRONG_ROOTS].some(
    ([strong, forms]) =>
      root.endsWith(strong) &&
      forms.some((form) => {
        const changed = root.slice(0, -strong.length) + form;
        return bare.some((each) => each === changed || hasEnding(each, changed, VERB_ENDING));
      }),
  );
}

function inflects(spelt: Spelt, entry: Spelt): boolean {
  const [word, listed] = [sharp(spelt.folded), sharp(entry.folded)];
  const small = startsLower(spelt.text) || startsLower(entry.text);
  if (word === listed) return true;
  if (small && /..(en|[lr]n)$/.test(listed) && conjugates(word, listed)) return true;
  if (word.length < 3 || (word[0] !== listed[0] && !/^[äöü]/.test(word))) return false;
  if (isAdjective(entry)) {
    const roots = [listed, listed.replace(/e[rs]?$/, ''), listed.replace(/e([lr])$/, '$1'), umlauted(listed)];
    if (roots.some((root) => root.length > 2 && hasEnding(word, root, ADJECTIVE_ENDING))) return true;
  }
  return declines(word, listed);
}

function stem(listed: string): string {
  return plain(sharp(listed)).replace(/(?<=.{3})(e[lmnrs]?|(?<=[lr])n|um|us|a|on?|[ei]x)$/, '');
}

function stems(word: string): string[] {
  const whole = sharp(word);
  const bare = whole.includes('ge') || whole.includes('zu') ? whole.replace(/ge|(?<=..)zu/, '') : whole;
  const weak = bare.replace(STRONG_FORM, (form) => STRONG.get(form) as string);
  return [...new Set([whole, bare, weak])].flatMap((each) => beginnings(plain(each), 6));
}

function separate({ text, folded }: Spelt): [string, Spelt] | undefined {
  const particle = /(en|[lr]n)$/.test(folded) && PARTICLE.exec(folded)?.[0];
  if (!particle) return undefined;
  const verb = folded.slice(particle.length);
  return [particle, { text: text.slice(particle.length), folded: verb, stem: stem(verb) }];
}

export const german: Grammar = {
  stem,
  stems,
  inflects,
  separate,
  clashes,
  fill: (slot) => fillGerman(slot, PARTICLE),
};
