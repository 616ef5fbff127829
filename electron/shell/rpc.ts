import { createBirpc } from 'birpc';
import type { WebContents } from 'electron';
import { z } from 'zod';
import type { Listeners } from '../../renderer/bridge.d.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { CHANNELS } from './channels.ts';
import { listen } from './ipc.ts';

/** A birpc request. Each of the workbench's functions validates its own argument. */
const Request = z.object({
  t: z.literal('q'),
  i: z.string().optional(),
  m: z.string(),
  a: z.array(z.unknown()).max(1),
});

/** Lets the page call the workbench and hear its events. The calls named `export…` write only to `destinations`. */
export function serveWorkbench(
  contents: WebContents,
  workbench: Workbench,
  destinations: ReadonlySet<string>,
): void {
  const api: Record<string, (input: never) => Promise<unknown>> = { ...workbench.api };
  for (const [name, write] of Object.entries(api)) {
    if (!name.startsWith('export')) continue;
    api[name] = async (input: { path: string }) => {
      if (!destinations.has(input.path)) throw new Error('Choose where to save the file first.');
      return write(input as never);
    };
  }
  // With no prototype, a name such as `constructor` finds nothing to call.
  Object.setPrototypeOf(api, null);

  const page = createBirpc<Listeners, typeof api>(api, {
    post: (message) => contents.isDestroyed() || contents.send(CHANNELS.workbench, message),
    on: (listener) => listen(contents, CHANNELS.workbench, Request, listener),
  });
  workbench.onEvent((event) => void page.onEvent.asEvent(event));
}
