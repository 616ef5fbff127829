import { isAbsolute, normalize } from 'node:path';
import { z } from 'zod';
import { segmentOf } from '../formats/segment.ts';

const PAGE = 1000;

export const nothing = z.undefined();
export const id = z.int().positive();
export const ids = z.array(id).max(PAGE);
export const page = { start: z.int().nonnegative(), count: z.int().min(0).max(PAGE) };

const nameOf = (thing: string): z.ZodString =>
  z
    .string()
    .trim()
    .refine(
      (name) => name.length > 0 && name.length <= 255,
      `A ${thing} needs a name of 1 to 255 characters.`,
    );

export const projectName = nameOf('project');
export const memoryName = nameOf('memory');
export const glossaryName = nameOf('glossary');

/** From one of the shell's dialogs, or a dropped file. */
export const path = z
  .string()
  .refine(isAbsolute, 'That is not a file on this computer. Save it to a folder first.')
  .transform((given) => normalize(given));

export const paths = z.array(path).refine((given) => given.length > 0, 'Choose at least one file.');

const language = z.string().transform((code, context) => {
  try {
    return Intl.getCanonicalLocales(code.replaceAll('_', '-'))[0];
  } catch {
    context.addIssue(`“${code}” is not a language code, such as de or pt-BR.`);
    return z.NEVER;
  }
});

export const pair = { from: language, to: language };

const tag = z.object({ kind: z.enum(['open', 'close', 'standalone']), id: z.int().nonnegative() });

export const segment = z
  .array(z.union([z.string(), tag]))
  .readonly()
  .transform((runs) => segmentOf(runs));
