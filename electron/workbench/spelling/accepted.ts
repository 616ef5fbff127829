import { languageOf, phraseOf } from '../../../native-engine/entities/phrase.ts';
import { capitalise, upperCase } from '../../../native-engine/text/case.ts';
import type { Database } from '../storage/database.ts';
import { projectEntries } from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';
import { ownWords } from './own-words.ts';

/** Tells the words that need no dictionary: the translator's own, and any form of a word of the glossaries. */
export function acceptedWords(db: Database, projectId: number): (word: string) => boolean {
  const language = languageOf(getProject(db, projectId).to);
  const own = new Set(
    ownWords(db, language.code).flatMap((word) => [
      word,
      capitalise(word, language.code),
      upperCase(word, language.code),
    ]),
  );
  const stemsOf = (text: string): string[] => phraseOf(text, language).words.map(({ stem }) => stem);
  const stems = new Set(
    projectEntries(db, projectId)
      .flatMap(({ source, kind, equivalents, targetForms = [] }) =>
        kind === 'do-not-translate' ? [source] : [...equivalents, ...targetForms],
      )
      .flatMap(stemsOf),
  );
  return (word) =>
    own.has(word.normalize()) || (stems.size > 0 && stemsOf(word).every((stem) => stems.has(stem)));
}
