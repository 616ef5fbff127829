import { fit, localeOf } from '../memory/languages.ts';
import { readTermbase, type Concept, type Facts, type Section, type Term } from './concepts.ts';
import { LONGEST_TERM, mergeBySource, type GlossaryEntry } from './entry.ts';
import { headingReader } from './headings.ts';
import { columnsWith, SAMPLE_ROWS, type Role, type Sheet } from './sheet.ts';
import { findSides } from './sides.ts';
import { isBarred } from './values.ts';

const MOST_LANGUAGES = 1000;
/** Each source term is paired with all the target terms. */
const MOST_SYNONYMS = 200;

const canonical = (code: string): string | undefined => localeOf(code)?.baseName;

/** A TBX or MultiTerm file as a table: a header of its languages, then a row for each concept. */
export function termbaseSheet(bytes: Uint8Array): Sheet {
  const { language: main, concepts } = readTermbase(bytes);
  const codes = languageCodes(concepts);
  const isMain = (code: string): number => Number(fit(code, main ?? '') > 0);
  const languages = [...new Set(codes.values())].sort((a, b) => isMain(b) - isMain(a));
  const sectionsIn = ({ sections }: Concept, wanted: readonly string[]): Section[] =>
    sections.filter(({ language }) => wanted.includes(codes.get(language) ?? ''));
  const cellsOf = (concept: Concept): string[] =>
    languages.map((code) =>
      termsOf(sectionsIn(concept, [code]))
        .map(({ text }) => text)
        .join(' | '),
    );
  return {
    name: '',
    isTermbase: true,
    sample: [languages, ...concepts.slice(0, SAMPLE_ROWS).map(cellsOf)].map((cells, at) => ({
      number: at + 1,
      cells,
    })),

    guess(given) {
      if (languages.length === 0) throw new Error('It has no terms.');
      const named = languages.map((code) => ({ language: canonical(code) }));
      const sides = findSides(named, given);
      if (!sides) {
        const wanted = given.from && given.to ? `both ${given.from} and ${given.to}` : 'the two languages';
        throw new Error(`It has terms in ${languages.join(', ')}, but not in ${wanted}.`);
      }
      // Termbases that have grown over years have "en" in some concepts and "en-US" in others.
      const roles = sides.roles.map((role, column): Role => {
        const { language: code } = named[column];
        const twin = named.findIndex(
          ({ language }, at) => sides.roles[at] !== 'other' && language && code && areAlike(language, code),
        );
        return role === 'other' && twin >= 0 ? sides.roles[twin] : role;
      });
      return { ...sides, roles, firstRow: 2, headed: true };
    },

    entries(mapping) {
      const [from, to] = (['source', 'target'] as const).map((role) =>
        columnsWith(mapping, role).map((column) => languages[column]),
      );
      const parts = concepts.flatMap((concept) =>
        entriesOf(concept, sectionsIn(concept, from), sectionsIn(concept, to)),
      );
      // What one sense of a word forbids, another may ask for.
      return mergeBySource(parts).map((entry) => {
        if (!entry.forbidden?.some((text) => entry.equivalents.includes(text))) return entry;
        const forbidden = entry.forbidden.filter((text) => !entry.equivalents.includes(text));
        return mergeBySource([{ ...entry, forbidden }])[0];
      });
    },
  };
}

/** For each way in which the file writes a language, its code, or else that text. */
function languageCodes(concepts: readonly Concept[]): Map<string, string> {
  const written = new Set(concepts.flatMap(({ sections }) => sections.map(({ language }) => language)));
  if (written.size > MOST_LANGUAGES) throw new Error(`It has more than ${MOST_LANGUAGES} languages.`);
  let read: ReturnType<typeof headingReader> | undefined;
  const codeOf = (text: string): string | undefined =>
    /^[a-z]{2,3}([-_]|$)/i.test(text) ? canonical(text) : (read ??= headingReader({}))(text).language;
  return new Map([...written].map((text) => [text, codeOf(text.trim()) ?? text]));
}

/** Whether one is a bare language, and the other its variant in the same script: "en" and "en-GB". */
function areAlike(a: string, b: string): boolean {
  return !(a.includes('-') && b.includes('-')) && fit(a, b) > 1;
}

function termsOf(sections: readonly Section[]): Term[] {
  return sections.length === 1 ? sections[0].terms : sections.flatMap(({ terms }) => terms);
}

/** An entry for each source term. One that is only deprecated may well be in a document, so it has one too. */
function entriesOf(concept: Concept, from: readonly Section[], to: readonly Section[]): GlossaryEntry[] {
  const [sources, targets] = [termsOf(from), termsOf(to)];
  if (sources.length > MOST_SYNONYMS)
    throw new Error(
      `The concept “${sources[0].text.slice(0, 40)}” has more than ${MOST_SYNONYMS} source terms.`,
    );
  const long = sources.concat(targets).find(({ text }) => text.length > LONGEST_TERM);
  if (long)
    throw new Error(`The term “${long.text.slice(0, 40)}…” has more than ${LONGEST_TERM} characters.`);
  const allowed = targets
    .filter(({ status }) => !isBarred(status))
    .sort((a, b) => Number(b.status === 'preferred') - Number(a.status === 'preferred'));
  const equivalents = allowed.map(({ text }) => text);
  const forbidden = targets.filter(({ status }) => isBarred(status)).map(({ text }) => text);
  return sources
    .filter(({ status }) => status !== 'forbidden')
    .map((term) => {
      const about: Facts[] = [concept, ...from, term, ...to, ...targets];
      const notes = about.filter(({ notes }) => notes).flatMap(({ notes = [] }) => notes);
      return {
        source: term.text,
        equivalents,
        forbidden,
        sourceForms: from[0].forms,
        targetForms: to[0]?.forms,
        kind: about.find(({ kind }) => kind)?.kind,
        caseSensitive: about.find(({ caseSensitive }) => caseSensitive !== undefined)?.caseSensitive,
        note: notes.length > 1 ? [...new Set(notes)].join('; ') : notes[0],
      };
    });
}
