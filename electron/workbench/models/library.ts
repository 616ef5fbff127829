import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { forkNode, type Launcher } from '../../../native-engine/service/child.ts';
import { servesPair, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { causeOf } from '../cause.ts';
import { homeLayout } from '../home.ts';
import type { JobControl } from '../jobs.ts';
import { alternativeTo } from './catalogue.ts';
import { Hub, hubId, Refusal } from './hub.ts';
import { inspectModel } from './inspect.ts';
import { readManifest, writeManifest, type Manifest } from './manifest.ts';

const ABANDONED_MS = 24 * 60 * 60 * 1000;
const IMPORT_PREFIX = '.import-';

export interface LibraryOptions {
  /** The data folder. */
  readonly home: string;
  /** Used for downloads. The app passes one that honours the system's proxies. */
  readonly fetch?: typeof fetch;
  /** Starts the process that checks a new model. */
  readonly launcher?: Launcher;
}

/** The two folders of the engine's `ModelChoice`. */
export interface ModelPlace {
  readonly folder: string;
  readonly cacheFolder: string;
}

export type InstalledModel = Manifest & ModelPlace;

const UNWATCHED: JobControl = { signal: new AbortController().signal, report: () => {} };

const same = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();
const discard = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** The installed models. A model appears whole or not at all, and only after all of it has been read and checked. */
export class ModelLibrary {
  readonly #models: string;
  readonly #cache: string;
  readonly #options: LibraryOptions;
  readonly #downloading = new Set<string>();

  constructor(options: LibraryOptions) {
    ({ models: this.#models, cache: this.#cache } = homeLayout(options.home));
    this.#options = options;
  }

  /** By name. */
  list(): InstalledModel[] {
    const folders = existsSync(this.#models) ? readdirSync(this.#models) : [];
    return folders
      .flatMap((name) => {
        const folder = join(this.#models, name);
        const manifest = name.startsWith('.') ? undefined : readManifest(folder);
        return manifest ? { ...manifest, folder, cacheFolder: join(this.#cache, name) } : [];
      })
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /** The models that say they translate a pair, the most specialised first. */
  suiting(pair: LanguagePair): InstalledModel[] {
    return this.list()
      .filter(({ pairs }) => pairs.some((offered) => servesPair(offered, pair)))
      .sort((a, b) => a.pairs.length - b.pairs.length);
  }

  /** By library name, or by the Hugging Face id that it was downloaded from. */
  find(reference: string): InstalledModel | undefined {
    return this.list().find(({ name, hub }) => same(name, reference) || same(hub?.id, hubId(reference)));
  }

  /** What `--model` means: an installed model, else a folder where it lies, else whatever `add` makes of it. */
  async resolve(reference: string, control = UNWATCHED): Promise<ModelPlace> {
    const installed = this.find(reference);
    if (installed) return installed;
    if (!existsSync(reference) || !statSync(reference).isDirectory()) return this.add(reference, control);
    const key = createHash('sha256').update(realpathSync(reference)).digest('hex').slice(0, 16);
    return { folder: resolve(reference), cacheFolder: join(this.#cache, `folder-${key}`) };
  }

  /** From a folder, a zip or a Hugging Face id. */
  async add(source: string, control = UNWATCHED): Promise<InstalledModel> {
    if (existsSync(source)) return this.import(source, control);
    // A mistyped path in a folder that exists is not sent to the network as an id.
    if (hubId(source) && !existsSync(dirname(source))) return this.download(source, control);
    const installed = this.find(source);
    if (installed) return installed;
    throw new Error(
      `${source} is not an installed model, a folder, a zip or a Hugging Face id such as google-t5/t5-small.`,
    );
  }

  /** From a folder or a zip, which is left as it is. */
  async import(path: string, control = UNWATCHED): Promise<InstalledModel> {
    const { containerOf, unpackModel } = await import('./unpack.ts');
    const source = containerOf(resolve(path));
    const staged = await this.#newStage();
    try {
      await unpackModel(source, staged, control).catch((error: unknown) => {
        control.signal.throwIfAborted();
        throw new Error(`Cannot add ${source}: ${causeOf(error)}`, { cause: error });
      });
      return await this.#install(staged, source, undefined, control);
    } finally {
      await discard(staged);
    }
  }

  /** What a cancelled or failed download has fetched is kept, and the next one goes on from there. */
  async download(reference: string, control = UNWATCHED): Promise<InstalledModel> {
    const id = hubId(reference);
    if (!id) throw new Error(`${reference} is not a Hugging Face id such as google-t5/t5-small.`);
    const installed = this.find(id);
    if (installed) return installed;
    const partial = this.#partialOf(id);
    if (this.#downloading.has(partial)) throw new Error(`${id} is already being downloaded.`);
    this.#downloading.add(partial);
    try {
      const { staged, revision } = await this.#fetch(id, partial, control);
      // Files that are intact and yet no model are not worth keeping for another try.
      return await this.#install(staged, id, { id, revision }, control).finally(async () => {
        if (!control.signal.aborted) await discard(partial);
      });
    } finally {
      this.#downloading.delete(partial);
    }
  }

  /** Whether a download of this Hugging Face id has left something to go on from. */
  isBegun(id: string): boolean {
    return existsSync(this.#partialOf(id));
  }

  async remove(reference: string): Promise<void> {
    const model = this.find(reference);
    if (!model) throw new Error(`No model called ${reference} is installed.`);
    const doomed = await this.#newStage();
    await rename(model.folder, join(doomed, 'model'));
    await Promise.all([doomed, model.cacheFolder].map(discard));
  }

  #partialOf(id: string): string {
    return join(this.#models, `.download-${id.toLowerCase().replace('/', '--')}`);
  }

  async #fetch(
    id: string,
    partial: string,
    control: JobControl,
  ): Promise<{ staged: string; revision: string }> {
    const { downloadSnapshot } = await import('./download.ts');
    const hub = new Hub(process.env.HF_ENDPOINT || 'https://huggingface.co', this.#options.fetch ?? fetch);
    try {
      control.report('Connecting', null);
      const snapshot = await hub.snapshot(id, control.signal);
      return { staged: await downloadSnapshot(hub, snapshot, partial, control), revision: snapshot.revision };
    } catch (error) {
      control.signal.throwIfAborted();
      const other = alternativeTo(id);
      const advice = ` ${other ? `Try ${other}` : 'Check the name'}, or add a model from a folder or zip.`;
      const cause = causeOf(error).replace(/^Cannot read .*(config\.json): /, '$1: ');
      throw new Error(`Cannot download ${id}: ${cause}${error instanceof Refusal ? advice : ''}`, {
        cause: error,
      });
    }
  }

  /** An empty folder that `list` passes over. Those that a crash left behind are cleared on the way. */
  async #newStage(): Promise<string> {
    await mkdir(this.#models, { recursive: true });
    for (const name of await readdir(this.#models)) {
      const path = join(this.#models, name);
      const stage = name.startsWith(IMPORT_PREFIX) && (await stat(path).catch(() => undefined));
      if (stage && Date.now() - stage.mtimeMs > ABANDONED_MS) await discard(path);
    }
    return mkdtemp(join(this.#models, IMPORT_PREFIX));
  }

  async #install(
    staged: string,
    source: string,
    hub: Manifest['hub'],
    control: JobControl,
  ): Promise<InstalledModel> {
    control.report('Checking', null);
    const inspection = await inspectModel(staged, this.#options.launcher ?? forkNode, control.signal).catch(
      (error: Error) => {
        control.signal.throwIfAborted();
        throw new Error(
          error.message.replaceAll(staged, () => source),
          { cause: error },
        );
      },
    );
    const installed = this.list();
    const twin = installed.find(({ digest }) => digest === inspection.digest);
    if (twin && !(hub && twin.hub)) {
      if (!hub) return twin;
      writeManifest(twin.folder, { ...inspection, name: twin.name, hub });
      return { ...twin, hub };
    }
    const manifest = { ...inspection, name: freeName(source, installed), hub };
    // The digest keeps a new model apart from one that had its name, in the engine's memory and in the cache.
    const folderName = `${manifest.name}-${manifest.digest.slice(0, 8)}`;
    const folder = join(this.#models, folderName);
    writeManifest(staged, manifest);
    if (existsSync(folder)) renameSync(folder, join(await this.#newStage(), 'unreadable'));
    renameSync(staged, folder);
    return { ...manifest, folder, cacheFolder: join(this.#cache, folderName) };
  }
}

function freeName(source: string, installed: readonly InstalledModel[]): string {
  const words = basename(source)
    .replace(/\.zip$/i, '')
    .slice(0, 60)
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_.+-]*/gu);
  const wanted = words?.join('-') ?? 'model';
  let name = wanted;
  for (let count = 2; installed.some((model) => same(model.name, name)); count++) name = `${wanted}-${count}`;
  return name;
}
