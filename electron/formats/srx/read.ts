import { readXml, xmlBudget, type XmlElement } from '../xml/document.ts';
import { findAll, textIn } from '../xml/elements.ts';
import { translatePattern } from './pattern.ts';

/** Patterns are the sources of regular expressions with the `v` flag. */
export interface BreakRule {
  readonly breaks: boolean;
  readonly before: string;
  readonly after: string;
}

export interface Srx {
  /** Whether its rules only correct Unicode's, as Okapi's may. */
  readonly extendsUnicode: boolean;
  /** The rules that apply to a language, the first of which to match at a place decides. */
  rulesFor(language: string): BreakRule[];
  /** Throws unless all of the file's rules can be used. */
  check(): void;
}

const MAX_MEGABYTES = 5;

const named = (parent: XmlElement, name: string): XmlElement[] =>
  findAll(parent, ({ local }) => local === name);

function patternAt(place: string, pattern: string): string {
  try {
    return translatePattern(pattern);
  } catch (cause) {
    throw new Error(`${place} cannot be used: ${(cause as Error).message}.`, { cause });
  }
}

function rulesOf(set: XmlElement): BreakRule[] {
  return named(set, 'rule').map((rule, index) => {
    const side = (name: string): string =>
      patternAt(
        `Rule ${index + 1} of “${set.attributes.languagerulename}”`,
        named(rule, name).map(textIn).join(''),
      );
    return { breaks: rule.attributes.break !== 'no', before: side('beforebreak'), after: side('afterbreak') };
  });
}

/** SRX 1.0 or 2.0. Errors give the cause, but not the file. */
export function readSrx(bytes: Uint8Array): Srx {
  if (bytes.length > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`It is larger than ${MAX_MEGABYTES} MB, which is the limit.`);
  const { root } = readXml(bytes, xmlBudget());
  if (root.local !== 'srx') throw new Error('It is not an SRX file.');
  const sets = named(root, 'languagerule');
  if (named(root, 'rule').length === 0) throw new Error('It has no rules.');
  const maps = named(root, 'languagemap').map(
    ({ attributes: { languagepattern = '', languagerulename } }) => ({
      languages: new RegExp(
        `^(?:${patternAt(`The language pattern “${languagepattern}”`, `(?i)${languagepattern}`)})$`,
        'v',
      ),
      name: languagerulename,
    }),
  );
  const cascades = named(root, 'header')[0]?.attributes.cascade === 'yes';
  return {
    extendsUnicode: named(root, 'options').some(({ attributes }) => attributes.useIcu4jBreakRules === 'yes'),

    rulesFor(language) {
      if (maps.length === 0) return sets.flatMap(rulesOf);
      return maps
        .filter(({ languages }) => languages.test(language))
        .slice(0, cascades ? undefined : 1)
        .flatMap(({ name }) => sets.filter(({ attributes }) => attributes.languagerulename === name))
        .flatMap(rulesOf);
    },

    check: () => sets.forEach(rulesOf),
  };
}
