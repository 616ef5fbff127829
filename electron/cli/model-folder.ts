import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { causeOf } from '../workbench/cause.ts';
import { saveExport } from '../workbench/documents/files.ts';
import { removeFolder } from '../workbench/learning/files.ts';

/** Lists the model's files, so that the next run replaces those and no others. */
const RECEIPT = 'tulka-retrained.json';
const WORK = '.tulka-retraining';

/** Refuses a folder that holds anything but an earlier result, or a run that was interrupted. */
export function checkModelFolder(folder: string, base: string): void {
  if (!existsSync(folder)) return;
  const names = statSync(folder).isDirectory() ? readdirSync(folder) : undefined;
  if (!names || (names.length > 0 && !names.includes(RECEIPT) && !names.includes(WORK)))
    throw new Error(`${basename(folder)} exists and was not made by retrain. Give -o a new or empty folder.`);
  if (realpathSync(folder) === realpathSync(base))
    throw new Error(`${basename(folder)} is the model that is being retrained. Give -o another folder.`);
}

/** Where the run with this key works. What runs with other keys have left is deleted. */
export async function workFolder(folder: string, key: string): Promise<string> {
  const work = join(folder, WORK);
  await mkdir(folder, { recursive: true })
    .then(() => mkdir(work, { recursive: true, mode: 0o700 }))
    .catch((cause: unknown) => {
      throw new Error(`${basename(folder)} cannot be written: ${causeOf(cause)}`, { cause });
    });
  for (const name of await readdir(work)) if (name !== key) await removeFolder(join(work, name));
  return join(work, key);
}

/** Has `write` make a model in a new folder, puts that in the place of the earlier one, and ends the run. */
export async function deliverModel(folder: string, write: (staged: string) => Promise<void>): Promise<void> {
  const [receipt, staged] = [join(folder, RECEIPT), join(folder, WORK, 'result')];
  await write(staged);
  const files = await readdir(staged);
  const earlier: string[] = existsSync(receipt) ? JSON.parse(await readFile(receipt, 'utf8')).files : [];
  for (const name of await readdir(folder))
    if (earlier.includes(name)) await removeFolder(join(folder, name));
  await saveExport(receipt, Buffer.from(JSON.stringify({ files })), []);
  for (const name of files) await rename(join(staged, name), join(folder, name));
  await removeFolder(join(folder, WORK));
}
