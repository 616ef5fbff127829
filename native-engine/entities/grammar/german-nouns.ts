/** What a German noun's end tells of it. The first pattern that fits counts. */
type Table = readonly (readonly [RegExp, string])[];

const FEMININE =
  '..ung|[hk]eit|schaft|ion|tät|[ae]nz|..ik|.[^e]ur|..ei|zahl|sicht|schrift|art|form|zeit|wahl';
/** These masculine nouns take "-en" in every form but one. */
const WEAK = 'kunde|name|zeuge|kollege|experte|[^fr]ant|erant|[^r]ist|(?:ud|id|i|g|nn|uz)ent';

const GENDERS: Table = [
  [
    RegExp(`(${WEAK}|ismus|ling|..tor|eur|satz|gang|reich|raum|plan|richt|trag|trieb|dienst|schritt|weis)$`),
    'm',
  ],
  [
    /(stand|griff|fall|zug|schluss|druck|punkt|wert|text|typ|lauf|bau|platz|staat|stil|wagen|rahmen|kasten)$/,
    'm',
  ],
  [
    /(..chen|ment|..um|nis|ing|jekt|dukt|mat|ell|amm|bol|fil|feld|bild|blatt|wort|zeug|buch|haus|land|werk)$/,
    'n',
  ],
  [
    /(fenster|muster|register|zimmer|fahren|nehmen|konto|menü|ziel|netz|system|problem|team|^ge.*e|ende)$/,
    'n',
  ],
  [RegExp(`(${FEMININE}|erin|stadt|kunft|nummer|dauer|regel|formel|firma|e)$`), 'f'],
  [/..er$/, 'm'],
];
const PLURALS: Table = [
  [/(e|nummer|regel|formel)$/i, '$&n'],
  [RegExp(`(${FEMININE}|${WEAK}|..tor|staat|typ)$`, 'i'), '$&en'],
  [/erin$/i, '$&nen'],
  [/(?<=.[^a])um$/i, 'en'],
  [/nis$/i, '$&se'],
  [/..e[nr]$/i, '$&'],
  [
    /(ment|jekt|dukt|eich|richt|trieb|zeug|ling|dienst|stück|schritt|weis|punkt|wert|text|werk|[iou]l|ell|amm|at|iv|eur)$/i,
    '$&e',
  ],
  [/(feld|bild|glied)$/i, '$&er'],
  [/([oyü]|[^e]i|ing|team)$/i, '$&s'],
];
const JOINTS: Table = [
  [/(ung|eit|ion|tät|schaft)$/, 's'],
  [/e$/, 'n'],
  [RegExp(`(${WEAK})$`), 'en'],
];
const IS_WEAK = RegExp(`(${WEAK})$`, 'i');

const rowOf = (table: Table, word: string): Table[number] | undefined =>
  table.find(([end]) => end.test(word));

/** `m`, `f` or `n`, for a folded noun. */
export function genderOf(noun: string): string | undefined {
  return rowOf(GENDERS, noun)?.[1];
}

export function pluralOf(noun: string): string | undefined {
  const row = rowOf(PLURALS, noun);
  return row && noun.replace(...row);
}

/** What follows a noun that opens a compound. */
export function jointOf(noun: string): string {
  return rowOf(JOINTS, noun)?.[1] ?? '';
}

/** The form of a weak noun outside the nominative. Undefined for other nouns. */
export function obliqueOf(noun: string): string | undefined {
  return IS_WEAK.test(noun) ? noun.replace(/e?$/, 'en') : undefined;
}
