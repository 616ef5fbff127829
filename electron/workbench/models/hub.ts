import { z } from 'zod';
import { causeOf } from '../cause.ts';

const PATIENCE_MS = 60_000;
const REFUSED = [401, 403, 404];

export interface HubFile {
  readonly name: string;
  readonly size: number;
  /** Large files have a SHA-256 of their content; the others only Git's own hash. */
  readonly hash: { readonly kind: 'sha256' | 'git'; readonly hex: string };
}

export interface Snapshot {
  readonly id: string;
  readonly revision: string;
  readonly files: readonly HubFile[];
}

const Revision = z.object({ sha: z.string().regex(/^[0-9a-f]{40,64}$/) });
const Tree = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    oid: z.string(),
    size: z.number(),
    lfs: z.object({ oid: z.string() }).optional(),
  }),
);

/** The repository that `text` names, as `owner/name` or as the address of its page. */
export function hubId(text: string): string | undefined {
  return /^(?:https:\/\/huggingface\.co\/)?(\w[\w.-]*\/\w[\w.-]*)\/?$/.exec(text.trim())?.[1];
}

/** A failure that may pass if the request is made again. */
export class Interruption extends Error {}

/** The repository is not there, or not for us. */
export class Refusal extends Error {}

/** Hugging Face, or a mirror of it. Requests carry no token and nothing about the translator. */
export class Hub {
  readonly #endpoint: string;
  readonly #fetch: typeof fetch;

  constructor(endpoint: string, fetcher: typeof fetch) {
    this.#endpoint = endpoint.replace(/\/+$/, '');
    this.#fetch = fetcher;
  }

  /** The files of the main branch as it is now, under a revision that will not change. */
  async snapshot(id: string, signal: AbortSignal): Promise<Snapshot> {
    const { sha } = await this.#json(`api/models/${id}/revision/main`, Revision, signal);
    const tree = await this.#json(`api/models/${id}/tree/${sha}`, Tree, signal);
    const files = tree
      .filter(({ type }) => type === 'file')
      .map(({ path, size, oid, lfs }): HubFile => {
        return { name: path, size, hash: lfs ? { kind: 'sha256', hex: lfs.oid } : { kind: 'git', hex: oid } };
      });
    return { id, revision: sha, files };
  }

  /** A file from `offset` on, or from its start if the server cannot resume. Each chunk comes with its place. */
  read({ id, revision }: Snapshot, name: string, offset: number, signal: AbortSignal): AsyncGenerator<Chunk> {
    return this.#get(`${id}/resolve/${revision}/${encodeURIComponent(name)}`, offset, signal);
  }

  async #json<T>(path: string, schema: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    const chunks = await Array.fromAsync(this.#get(path, 0, signal), ({ bytes }) => bytes);
    try {
      return schema.parse(JSON.parse(Buffer.concat(chunks).toString()));
    } catch {
      throw new Error(
        `the answer from ${this.#endpoint} is not Hugging Face’s. The network may want you to sign in.`,
      );
    }
  }

  async *#get(path: string, offset: number, signal: AbortSignal): AsyncGenerator<Chunk> {
    const request = new AbortController();
    const watchdog = setTimeout(() => request.abort(new Error('no answer for a minute')), PATIENCE_MS);
    try {
      const response = await this.#fetch(`${this.#endpoint}/${path}`, {
        headers: offset > 0 ? { range: `bytes=${offset}-` } : {},
        cache: 'no-store',
        signal: AbortSignal.any([signal, request.signal]),
      });
      if (REFUSED.includes(response.status))
        throw new Refusal(
          `${this.#endpoint} has no such model, or does not give it out (status ${response.status}).`,
        );
      if (!response.ok) throw new Error(`status ${response.status}`);
      let position = response.status === 206 ? offset : 0;
      for await (const bytes of response.body ?? []) {
        watchdog.refresh();
        yield { bytes, position };
        position += bytes.length;
      }
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Refusal) throw error;
      const cause = causeOf((error as Error).cause ?? error) || causeOf(error);
      throw new Interruption(
        `the connection to ${this.#endpoint} failed (${cause}). Try again, and the download will resume.`,
      );
    } finally {
      clearTimeout(watchdog);
      request.abort();
    }
  }
}

interface Chunk {
  readonly bytes: Uint8Array;
  readonly position: number;
}
