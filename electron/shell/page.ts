import { app, protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const SCHEME = 'tulka';
const FOLDER = join(app.getAppPath(), 'out', 'renderer');

/** Set by `npm run dev`. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = new URL('/index.html', DEV_SERVER ?? `${SCHEME}://app`);

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Whether an address belongs to the window's own page. The dev server's includes its socket. */
export function isOwn(address: string): boolean {
  const url = URL.parse(address);
  return url?.host === PAGE_URL.host && (url.protocol === PAGE_URL.protocol || DEV_SERVER !== undefined);
}

/** Call before the app is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built page, and no other file, under the content policy. */
export function servePage(): void {
  protocol.handle(SCHEME, async (request) => {
    // The parser has resolved dot segments and the path is never decoded, so it stays inside the folder.
    const { pathname } = new URL(request.url);
    const body = await readFile(join(FOLDER, pathname)).catch(() => null);
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        'content-type': MEDIA_TYPES[extname(pathname)] ?? 'application/octet-stream',
        'content-security-policy': CONTENT_POLICY,
        'x-content-type-options': 'nosniff',
        'x-dns-prefetch-control': 'off',
      },
    });
  });
}
