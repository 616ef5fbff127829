import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import type { ZodType } from 'zod';
import { isOwn } from './page.ts';

function isFromPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && isOwn(senderFrame.url);
}

/** Hears the messages that come from the window's own page and fit `schema`. Others are dropped. */
export function listen<T>(
  contents: WebContents,
  channel: string,
  schema: ZodType<T>,
  listener: (message: T) => void,
): void {
  contents.ipc.on(channel, (event, message) => {
    const parsed = schema.safeParse(message);
    if (parsed.success && isFromPage(event)) listener(parsed.data);
  });
}

/** Answers the requests that come from the window's own page and fit `schema`. Others are rejected. */
export function answer<T>(
  contents: WebContents,
  channel: string,
  schema: ZodType<T>,
  handler: (request: T) => unknown,
): void {
  contents.ipc.handle(channel, (event, request) => {
    const parsed = schema.safeParse(request);
    if (!parsed.success || !isFromPage(event)) throw new Error('The request was refused.');
    return handler(parsed.data);
  });
}
