import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { peersPython } from '../support/peers.ts';

/** Starts a script of this folder that answers each JSON line with one of its own. */
export function startPeer<Answer>(script: string, args: string[]) {
  const child = spawn(peersPython(), [join(import.meta.dirname, script), ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request: object): Promise<Answer> {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error(`${script} ended early.`);
      return JSON.parse(value);
    },
    stop: () => child.stdin.end(),
  };
}
