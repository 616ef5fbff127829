/** What a language's full stops may mean. Words are in lower case, without their last dot. */
export interface SentenceRules {
  /** Abbreviations that lead into what follows, and so never end a sentence. */
  readonly leading: ReadonlySet<string>;
  /** Abbreviations that may also end a sentence. Those without a vowel need not be listed. */
  readonly abbreviations: ReadonlySet<string>;
  /** Words that stand before a number, as in "No. 5" and "step 2". */
  readonly labels: ReadonlySet<string>;
  /** Words that have a capital only at the start of a sentence. */
  readonly starters: ReadonlySet<string>;
  /** Whether "3." means "third". */
  readonly dottedOrdinals: boolean;
  /** Marks that end a sentence in this language alone. */
  readonly stops: RegExp | undefined;
}

type WordList = 'leading' | 'abbreviations' | 'labels' | 'starters';
type Words = Partial<Record<WordList, string>>;

const EVERYWHERE: Words = {
  leading: 'mr mrs ms dr prof mt vs cf e.g i.e',
  abbreviations: 'etc inc co corp st tel ca max min sept oct nov dec jan feb apr aug',
  labels: 'no nos nr n° nº art fig vol p pp',
};

const WORDS: Record<string, Words> = {
  en: {
    leading: 'messrs mx rev hon gen gov sen rep capt col lt sgt maj adm pres supt viz approx incl excl',
    abbreviations: `al ave bros dept univ assn est esq ed eds ibid misc govt mar jun jul sep mon tue tues thu
      thur thurs fri calif fla oz ph.d`,
    labels: 'figs sec sect ch chap para ref eq ext op step section chapter page article clause table figure',
    starters: `a an the this that these those there here it its he she they we you i his her their our my your
      how what when where which who why but and or so yet however if in on at for as after before then
      although because while since do does did is are was were please some many most all each no not now
      today yesterday tomorrow meanwhile instead also let`,
  },
  de: {
    leading: `hr fr bzw vgl ggf evtl inkl exkl zzgl sog ca gem lt bspw insb z.b d.h u.a z.t i.d.r dipl ing
      med rer nat einschl bzgl geb`,
    abbreviations: 'usw mio mrd abb allg anm aufl jh okt dez febr mo di mi sa tsd ff str',
    labels: 'abs kap ziff tab bd rn seite artikel kapitel absatz schritt punkt nummer raum',
    starters: `der die das den dem des ein eine einen einem einer er sie es wir ich ihr du man dies diese dieser
      dieses dort da dann danach daher damit dabei dazu deshalb doch aber und oder auch wenn als wie was wer
      wo warum im in am an auf bei mit nach von vor für zu zum zur so hier nun jetzt bitte außerdem`,
  },
  tr: {
    leading: 'doç yrd av sn bkz örn op uzm öğr gör alb gen org',
    abbreviations: 'vb vs vd cad sok mah apt şti yy',
    labels: 'md sayfa madde',
    starters:
      'bu şu o bir ben sen biz siz onlar bunun bunu ancak ama fakat ve ayrıca sonra çünkü eğer her ne',
  },
  lt: {
    leading: 'pvz žr doc gerb šv plg t.y akad kun dir vad',
    abbreviations: 'kt pan proc tūkst mln mlrd val mėn sav apskr raj al pr įm egz',
    labels: 'str psl pav',
    starters: `jis ji jie jos aš tu mes jūs tai tas ta šis ši šie tačiau bet o ir kai jei jeigu todėl tada ten
      čia kas kaip kodėl ar taip be po per iki nuo prieš dėl su už apie pagal pasak anot taigi tiesa dabar vėliau
      tuo tuomet nors kol kadangi dar net jo jų savo šį šią šio šios šiuo toks tokia`,
  },
  fr: {
    leading: 'mm mme mlle mgr ste ex env',
    abbreviations: 'av apr éd janv févr avr juil déc',
    labels: 'chap',
    starters: 'le la les un une il elle ils elles nous vous je on ce cette ces mais et en dans pour si',
  },
  es: {
    leading: 'sr sra srta dra lic ing dña avda ej aprox',
    abbreviations: 'ud uds ee uu cía admón',
    labels: 'pág núm cap',
    starters: 'el la los las un una él ella ellos yo este esta esto pero en por para si no se es',
  },
  it: {
    leading: 'sig sigg dott avv ing arch geom rag egr gent es',
    abbreviations: 'ecc',
    labels: 'pag cap',
    starters: 'il lo la i gli le un una lui lei noi io questo questa ma in per se non si',
  },
  pt: {
    leading: 'sr sra dra eng exmo exma av ex',
    abbreviations: 'ltda cia',
    labels: 'pág cap',
    starters: 'o a os as um uma ele ela eles eu este esta isso mas em por para se não',
  },
  nl: {
    leading: 'dhr mevr ir ing drs bijv o.a d.w.z',
    abbreviations: 'enz',
    labels: 'blz',
    starters: 'de het een hij zij ze wij we ik dit dat deze er maar en in op als',
  },
  pl: {
    leading: 'np ul inż mgr tzw tzn m.in im ok',
    abbreviations: 'itd itp tys godz',
    labels: 'str ust poz',
    starters: 'on ona oni to ten ta ale i w na jeśli nie czy jak',
  },
  ru: {
    leading: 'ул им проф акад напр т.е т.к св тов',
    abbreviations: 'др пр гг руб коп тыс млн млрд куб кв обл см',
    labels: 'стр рис табл ст гл',
    starters: 'он она они мы вы я это этот эта но а и в на если как что при',
  },
};

const DOTTED_ORDINALS = new Set('de tr da no nb nn fi is et lv pl cs sk sl hr bs sr hu'.split(' '));

/** Greek asks with a semicolon, Armenian is often typed with a colon for its full stop. */
const STOPS: Record<string, RegExp> = { el: /[;\u037e]\s+/g, hy: /:\s+/g, ar: /:\s+/g };

const cache = new Map<string | undefined, SentenceRules>();

/** With no language, English rules apply, together with every language's leading abbreviations. */
export function sentenceRules(language: string | undefined): SentenceRules {
  const code = language?.toLowerCase().split(/[-_]/)[0];
  const words = (list: WordList): Set<string> => {
    const own = code === undefined && list === 'leading' ? Object.values(WORDS) : [WORDS[code ?? 'en']];
    return new Set([EVERYWHERE, ...own].flatMap((words) => words?.[list]?.split(/\s+/) ?? []));
  };
  const rules = cache.get(code) ?? {
    leading: words('leading'),
    abbreviations: words('abbreviations'),
    labels: words('labels'),
    starters: words('starters'),
    dottedOrdinals: DOTTED_ORDINALS.has(code ?? ''),
    stops: STOPS[code ?? ''],
  };
  cache.set(code, rules);
  return rules;
}

/** Whether a language puts a space between its sentences, as all do but Chinese and Japanese. */
export function spacesSentences(language: string): boolean {
  return !/^(?:zh|ja|yue|cmn)(?:$|[-_])/i.test(language);
}
