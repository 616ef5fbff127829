export const rule = (breaks, before, after) =>
  `<rule break="${breaks}"><beforebreak>${before}</beforebreak><afterbreak>${after}</afterbreak></rule>`;

/** An SRX file with a set of rules for each pattern of languages. `header` goes on from `<header `. */
export function srx(sets: Record<string, string>, header = '>') {
  const all = Object.entries(sets);
  const rules = all.map(
    ([name, rules]) => `<languagerule languagerulename="${name}">${rules}</languagerule>`,
  );
  const maps = all.map(([name]) => `<languagemap languagepattern="${name}" languagerulename="${name}"/>`);
  return `<srx version="2.0"><header ${header}</header><body><languagerules>${rules.join('')}</languagerules><maprules>${maps.join('')}</maprules></body></srx>`;
}
