import { z } from 'zod';
import { action } from '../action.ts';
import { id, nothing } from '../schemas.ts';

/** Those still running. */
export const listJobs = action(nothing, ({ jobs }) => jobs.list());

export const cancelJob = action(z.object({ jobId: id }), ({ jobs, retrainings }, { jobId }) => {
  const { kind, memoryId } = jobs.list().find((job) => job.id === jobId) ?? {};
  return kind === 'retrain' && memoryId ? retrainings.cancel(memoryId) : jobs.cancel(jobId);
});
