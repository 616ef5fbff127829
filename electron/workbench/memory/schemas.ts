import { z } from 'zod';

const text = z
  .string()
  .trim()
  .refine((given) => given.length <= 1000, 'Search for at most 1,000 characters.');

export const entrySearch = {
  search: text.default(''),
  author: text.optional(),
  origin: z.enum(['confirmed', 'imported', 'aligned']).optional(),
  since: z.number().optional(),
  until: z.number().optional(),
};
