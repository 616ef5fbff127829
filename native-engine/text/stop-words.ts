import published from 'stopwords-iso' with { type: 'json' };

/** The published lists for these languages hold content words ("page", "Jahr") or garbled entries. */
const CURATED: Record<string, string> = {
  de: 'aber als am an auch auf aus bei beim bis das dass dem den der des die durch ein eine einem einen einer eines es für gegen hat im in ins ist mit nach oder ohne sich sind über um und unter vom von vor war wie wird zu zum zur',
  en: 'a an and are as at be but by for from has have in into is it its of on or s that the to was were with',
  lt: 'ant apie ar arba be bei bet buvo dėl į iki ir iš kad kaip nuo o pagal pas per po prie su tai tarp už yra',
  tr: 'ama bir bu da de gibi için ile ise kadar ki mi mı mu mü şu ve veya ya',
  zh: '的 了 和 与 及 在 是 对 从 向 于',
};

/** In the other published lists, the longer words are often content words. */
const LONGEST_PUBLISHED = 3;

/** Articles, prepositions and the like, folded, for a bare language code. */
export function stopWordsOf(language: string): ReadonlySet<string> {
  const lists: Record<string, string[] | undefined> = published;
  return new Set(
    CURATED[language]?.split(' ') ?? lists[language]?.filter((word) => word.length <= LONGEST_PUBLISHED),
  );
}
