import { aside } from '../aside.ts';
import type * as review from './review.ts';

export const withReviews = aside<typeof review>(import.meta.url);
