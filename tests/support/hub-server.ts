import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

export interface HubServer {
  /** The value for `HF_ENDPOINT`. */
  readonly url: string;
  readonly requests: { path: string; range: string | undefined }[];
  /** When set, sends a file's bytes in place of the server, so that a test can cut, hold up or spoil them. */
  send?: (name: string, bytes: Buffer, response: ServerResponse) => void;
  ignoreRanges?: boolean;
  close(): Promise<void>;
}

const hash = (algorithm: string, ...parts: (string | Buffer)[]) =>
  parts.reduce((state, part) => state.update(part), createHash(algorithm)).digest('hex');

function snapshotOf(folder: string) {
  const tree = readdirSync(folder).map((path) => {
    const bytes = readFileSync(join(folder, path));
    const lfs = /\.(safetensors|bin)$/.test(path) ? { oid: hash('sha256', bytes) } : undefined;
    const oid = lfs ? hash('sha1', lfs.oid) : hash('sha1', `blob ${bytes.length}\0`, bytes);
    return { type: 'file', path, size: bytes.length, oid, lfs };
  });
  return { tree, sha: hash('sha1', JSON.stringify(tree)) };
}

/** A local stand-in for Hugging Face that serves each folder under its id, and refuses all else as the real one does. */
export async function startHubServer(folders: Record<string, string>): Promise<HubServer> {
  const server = createServer((request, response) => {
    const path = request.url ?? '';
    const { range } = request.headers;
    hub.requests.push({ path, range });
    const [, id, route, revision, name] =
      /^(?:\/api\/models)?\/([^/]+\/[^/]+)\/(\w+)\/(\w+)\/?(.*)$/.exec(path) ?? [];
    if (!folders[id]) return response.writeHead(401).end();
    const { tree, sha } = snapshotOf(folders[id]);
    if (route === 'revision') return response.end(JSON.stringify({ sha }));
    if (revision !== sha) return response.writeHead(404).end();
    if (route === 'tree') return response.end(JSON.stringify(tree));

    const whole = readFileSync(join(folders[id], name));
    const start = hub.ignoreRanges ? 0 : Number(/\d+/.exec(range ?? '') ?? 0);
    const bytes = whole.subarray(start);
    if (start > 0) response.setHeader('content-range', `bytes ${start}-${whole.length - 1}/${whole.length}`);
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': bytes.length });
    return hub.send ? hub.send(name, bytes, response) : response.end(bytes);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const hub: HubServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return hub;
}
