import { z } from 'zod';
import {
  ENTRY_KINDS,
  isUsable,
  LONGEST_TERM,
  mergeEntries,
  tidyText,
  type GlossaryEntry,
} from '../../formats/glossary/entry.ts';
import { ROLES } from '../../formats/glossary/sheet.ts';
import { id } from '../schemas.ts';

const text = z.string().transform(tidyText);
const term = text.refine(
  ({ length }) => length <= LONGEST_TERM,
  `A term can have at most ${LONGEST_TERM} characters.`,
);
const terms = z.array(term).readonly();

const fields = z.object({
  source: term.refine(Boolean, 'An entry needs a source term.'),
  equivalents: terms,
  sourceForms: terms.optional(),
  targetForms: terms.optional(),
  forbidden: terms.optional(),
  kind: z.enum(ENTRY_KINDS).optional(),
  caseSensitive: z.boolean().optional(),
  note: text.optional(),
});

/** As a file would give it, so that it survives an export and an import. */
function tidyEntry(given: GlossaryEntry, context: z.RefinementCtx): GlossaryEntry {
  const merged = mergeEntries([given]);
  if (!isUsable(merged))
    context.addIssue(
      `“${merged.source}” needs an equivalent, a forbidden translation or the kind Do not translate.`,
    );
  return merged;
}

export const entry = fields.transform(tidyEntry);

export const placedEntry = fields
  .extend({ id: id.optional(), glossaryId: id })
  .transform((given, context) => ({
    ...tidyEntry(given, context),
    id: given.id,
    glossaryId: given.glossaryId,
  }));

export const mappings = z
  .array(z.object({ roles: z.array(z.enum(ROLES)).readonly(), firstRow: z.int().positive() }))
  .readonly();
