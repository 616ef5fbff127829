import type { Rule } from './check.ts';
import { differentSources, differentTargets } from './rules/consistency.ts';
import { length, omission } from './rules/length.ts';
import { numbers } from './rules/numbers.ts';
import { placeholders } from './rules/placeholders.ts';
import { punctuation } from './rules/punctuation.ts';
import { repeats } from './rules/repeats.ts';
import { spacing } from './rules/spacing.ts';
import { spelling } from './rules/spelling.ts';
import { tags } from './rules/tags.ts';
import { forbiddenTerms, terms } from './rules/terms.ts';
import { untranslated } from './rules/untranslated.ts';

type Check = readonly [rule: Rule, title: string, explanation: string];

/** The gravest first. Projects store these keys. */
// prettier-ignore
export const CHECKS = {
  tags: [tags, 'Tags', 'A tag is missing, surplus or out of order, so formatting or a picture may be lost.'],
  placeholders: [placeholders, 'Placeholders', 'A variable such as %s or {name}, or a web or e-mail address, differs from the source.'],
  numbers: [numbers, 'Numbers', 'A number is missing, changed or added, or has the separators of another language.'],
  forbidden: [forbiddenTerms, 'Forbidden terms', 'The target has a translation that the glossary forbids.'],
  terms: [terms, 'Terms', 'The source has a glossary term, and the target has no form of its translation.'],
  untranslated: [untranslated, 'Untranslated', 'The target is empty, or it or a stretch of it is still in the source language.'],
  omission: [omission, 'Omissions', 'The target is so short, for these two languages, that something is probably left out.'],
  length: [length, 'Length', 'The target is far longer than is usual for its source, or over the project’s limit.'],
  'different-targets': [differentTargets, 'Inconsistent targets', 'One source has several translations in the project.'],
  'different-sources': [differentSources, 'Shared targets', 'Different sentences have one translation, as when a fuzzy match is left unedited.'],
  repeats: [repeats, 'Repeated words', 'A word or phrase stands twice in a row.'],
  punctuation: [punctuation, 'Punctuation', 'The end mark differs from the source, a bracket is unpaired, or a mark is not the target language’s own.'],
  spacing: [spacing, 'Spacing', 'A space is doubled, stray or missing, by the rules of the target language.'],
  spelling: [spelling, 'Spelling', 'A word is not in the dictionary, your own words, the glossary or the source.'],
} satisfies Record<string, Check>;

export type CheckId = keyof typeof CHECKS;
export const CHECK_IDS = Object.keys(CHECKS) as CheckId[];
