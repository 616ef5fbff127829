import published from 'stopwords-iso' with { type: 'json' };
import type { Language } from '../phrase.ts';

/** The published lists for these two hold nouns ("page", "Jahr"), which may well be terms. */
const COMMON: Record<string, string | undefined> = {
  en: `about above across after again against all along already also although always am among another any anything
    around available because been before being below between both can cannot certain could current currently d
    did different do does doing done down during each either else enough etc even ever every few first following
    further get gets given go got had having he her here hers him his how however i if including instead just last
    later least less let like ll m made make makes many may me might more most much must my need needs neither never
    new next no none nor not now off often once one only onto other others otherwise our out over own per please
    previous rather re really said same say says second see selected several shall she should since so some something still
    such t than their them then there therefore these they third this those though three through thus too toward
    towards two under unless until up upon us use used uses using ve very via want way we well what when where
    whether which while who whom whose why will within without would yes yet you your`,
  de: `alle allem allen aller alles also andere anderem anderen anderer anderes beide beiden bereits bitte da dabei
    dafür daher damit dann darauf darf darin davon dazu denn deren dessen dies diese diesem diesen dieser dieses
    doch dort drei du dürfen einige einigen er erst erste ersten etwa etwas folgende folgenden ganz gibt habe haben
    hatte hatten hier ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres immer indem jede jedem jeden jeder jedes
    jedoch jetzt kann kein keine keinem keinen keiner können könnte man mehr mehrere mein meine möchten muss müssen
    neben neue neuem neuen neuer neues nicht nichts noch nun nur ob schon sehr sei sein seine seinem seinen seiner
    seit selbst sie so soll sollen sollte sondern sowie uns unser unsere viele vielen während waren was weil weitere
    welche welchem welchen welcher welches wenn wer werden wieder will wir wo wollen worden wurde wurden würde zwei
    zwischen`,
};

const ARTICLES: Record<string, string | undefined> = {
  en: 'a an the each every any its your their our no another',
  es: 'el la los las un una unos unas del al cada su sus',
  fr: 'le la les l un une des du au aux chaque son sa ses votre vos',
  it: 'il lo la i gli le l un uno una del della dei delle nel nella al alla ogni',
  nl: 'de het een elk elke uw',
  pt: 'o a os as um uma do da dos das no na ao cada seu sua',
};

/** Words that neither begin nor end a term. Many more than the stop words of an entry. */
export function commonWordsOf({ code, stopWords }: Language): ReadonlySet<string> {
  const lists: Record<string, string[] | undefined> = published;
  return new Set([...stopWords, ...(COMMON[code]?.split(/\s+/) ?? lists[code] ?? [])]);
}

/** Words that a noun phrase follows. Undefined for a language in which none are known. */
export function articlesOf({ code }: Language): ReadonlySet<string> | undefined {
  return ARTICLES[code] === undefined ? undefined : new Set(ARTICLES[code].split(' '));
}
