import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HUB_CONFIG, HUB_WEIGHTS, neededFiles } from '../../../native-engine/model/import/file-names.ts';
import { checkHubConfig } from '../../../native-engine/model/import/open.ts';
import type { JobControl } from '../jobs.ts';
import { digestOf } from './digest.ts';
import { Interruption, type Hub, type HubFile, type Snapshot } from './hub.ts';

/** Waits before each further try, for as long as no new bytes arrive. */
const RETRY_MS = [200, 1000, 3000];

interface Transfer {
  readonly hub: Hub;
  readonly snapshot: Snapshot;
  readonly folder: string;
  readonly signal: AbortSignal;
}

async function fillFile(
  transfer: Transfer,
  file: HubFile,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const { hub, snapshot, folder, signal } = transfer;
  const handle = await open(join(folder, file.name), constants.O_WRONLY | constants.O_CREAT);
  try {
    let have = (await handle.stat()).size;
    let failures = 0;
    while (have < file.size) {
      try {
        for await (const { bytes, position } of hub.read(snapshot, file.name, have, signal)) {
          const { bytesWritten } = await handle.write(bytes, 0, bytes.length, position);
          if (bytesWritten < bytes.length) throw new Error('the disk is full.');
          if (position + bytes.length > have) [have, failures] = [position + bytes.length, 0];
          if (have > file.size) return;
          onProgress(have);
        }
        if (have < file.size) throw new Interruption(`the server sent only part of ${file.name}. Try again.`);
      } catch (error) {
        if (!(error instanceof Interruption) || failures === RETRY_MS.length) throw error;
        await sleep(RETRY_MS[failures++], undefined, { signal });
      }
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function verifyFile({ folder, signal }: Transfer, { name, size, hash }: HubFile): Promise<void> {
  const path = join(folder, name);
  const start = hash.kind === 'git' ? createHash('sha1').update(`blob ${size}\0`) : createHash('sha256');
  if ((await digestOf(path, start, signal)) === hash.hex) return;
  await rm(path);
  throw new Error(`${name} arrived damaged (its checksum is wrong) and was discarded. Try again.`);
}

/** The configuration comes first, so that a model that cannot run is refused before its weights are fetched. */
function filesToFetch({ files }: Snapshot): HubFile[] {
  const names = neededFiles(files.map(({ name }) => name));
  if (!names.includes(HUB_CONFIG) || !HUB_WEIGHTS.some((name) => names.includes(name)))
    throw new Error(`it needs ${HUB_CONFIG} and either ${HUB_WEIGHTS.join(' or ')}, and lacks them.`);
  const turn = ({ name, size }: HubFile): number => (name === HUB_CONFIG ? -1 : size);
  return files.filter(({ name }) => names.includes(name)).sort((a, b) => turn(a) - turn(b));
}

/** Fills a folder inside `partial` with a snapshot's verified files, going on from what an earlier try left there. */
export async function downloadSnapshot(
  hub: Hub,
  snapshot: Snapshot,
  partial: string,
  { signal, report }: JobControl,
): Promise<string> {
  const files = filesToFetch(snapshot);
  const folder = join(partial, snapshot.revision);
  await mkdir(folder, { recursive: true });
  for (const revision of await readdir(partial))
    if (revision !== snapshot.revision) await rm(join(partial, revision), { recursive: true, force: true });

  const transfer = { hub, snapshot, folder, signal };
  const total = files.reduce((bytes, { size }) => bytes + size, 0);
  const step = `Downloading ${Math.ceil(total / 1e6)} MB`;
  let done = 0;
  for (const file of files) {
    await fillFile(transfer, file, (bytes) => report(step, (done + bytes) / total));
    await verifyFile(transfer, file);
    if (file.name === HUB_CONFIG) checkHubConfig(folder);
    done += file.size;
  }
  return folder;
}
