import { z } from 'zod';
import { action } from '../action.ts';
import { id, nothing } from '../schemas.ts';

/** Those still running. */
export const listJobs = action(nothing, ({ jobs }) => jobs.list());

export const cancelJob = action(z.object({ jobId: id }), ({ jobs }, { jobId }) => jobs.cancel(jobId));
