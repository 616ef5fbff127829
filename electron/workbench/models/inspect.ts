import { scriptBeside, type Launcher } from '../../../native-engine/service/child.ts';
import type { Manifest } from './manifest.ts';

export type Inspection = Pick<Manifest, 'pairs' | 'bytes' | 'digest'>;
export type InspectionReply = Inspection | { readonly fault: string };

/** Reads all of a model, and rejects with the file and the cause. That takes seconds, so another process does it. */
export async function inspectModel(
  folder: string,
  launcher: Launcher,
  signal: AbortSignal,
): Promise<Inspection> {
  signal.throwIfAborted();
  const child = launcher(scriptBeside(import.meta.url, 'process'));
  const exited = new Promise<void>((resolve) => child.onExit(resolve));
  const stop = (): void => child.kill();
  let reply = {
    fault: `The check of ${folder} stopped. The model may not fit in memory.`,
  } as InspectionReply;
  child.onMessage((message) => {
    reply = message as InspectionReply;
    stop();
  });
  signal.addEventListener('abort', stop);
  child.post(folder);
  // Windows lets no one move the folder while the process has a file open in it.
  await exited;
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();
  if ('fault' in reply) throw new Error(reply.fault);
  return reply;
}
