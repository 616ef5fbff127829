import { createBirpc, type BirpcReturn } from 'birpc';
import { scriptBeside, type Launcher } from '../../../native-engine/service/child.ts';
import type { FileService } from './service.ts';

export type Files = Pick<FileService, keyof FileService>;

/** Runs `work` with the file service in a process of its own, which `signal` or the end of the work kills. */
export async function withFiles<T>(
  launch: Launcher,
  signal: AbortSignal,
  work: (files: BirpcReturn<Files>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const child = launch(scriptBeside(import.meta.url, 'process'));
  const files = createBirpc<Files>({}, { post: child.post, on: child.onMessage, timeout: -1 });
  const abort = (): void => files.$close(new Error('The work was cancelled.'));
  child.onExit(() =>
    files.$close(new Error('The file could not be processed. The computer may be short of memory.')),
  );
  signal.addEventListener('abort', abort);
  try {
    return await work(files);
  } finally {
    signal.removeEventListener('abort', abort);
    child.kill();
  }
}
