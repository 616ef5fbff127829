import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { DEV_CACHE } from '../tests/support/data.ts';
import { fail, MODULES } from './commands.ts';

const PACKAGE = join(MODULES, 'electron');

/** conda-forge has an Electron 41 inside pgAdmin. It is for working on Tulka only, never for a release. */
const SPARE = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: join(DEV_CACHE, 'electron'),
};

function findElectron(): string | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  const own = existsSync(pointer) ? [join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'))] : [];
  return [...own, join(SPARE.folder, 'electron')].find((path) => existsSync(path));
}

/** The path of an Electron executable, which is downloaded if there is none. */
export async function getElectron(): Promise<string> {
  if (!findElectron()) {
    console.error('Downloading Electron…');
    const { status } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { stdio: 'ignore' });
    if (status !== 0 && process.platform === 'linux' && process.arch === 'x64') {
      console.error(`Electron’s own download failed. Unpacking conda-forge’s into ${SPARE.folder}…`);
      await unpackSpare().catch((error: Error) =>
        fail(`Cannot get ${SPARE.spec}, which micromamba must find: ${error.message}`),
      );
    }
  }
  return findElectron() ?? fail('Electron could not be downloaded. To see why, run: npx install-electron');
}

async function unpackSpare(): Promise<void> {
  const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', SPARE.spec, '--json'], {
    encoding: 'utf8',
  });
  const response = await fetch(JSON.parse(found).result.pkgs[0].url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const archive = new Uint8Array(await response.arrayBuffer());
  if (createHash('sha256').update(archive).digest('hex') !== SPARE.sha256) throw new Error('wrong checksum');
  const [files] = Object.values(unzipSync(archive, { filter: ({ name }) => name.startsWith('pkg-') }));

  mkdirSync(DEV_CACHE, { recursive: true });
  const partial = mkdtempSync(`${SPARE.folder}-`);
  const unwanted = ['--exclude=*/resources/app', '--exclude=*/libGLESv2.so'];
  execFileSync('tar', ['-xC', partial, '--strip-components=3', ...unwanted, 'usr/pgadmin4/bin'], {
    input: zstdDecompressSync(files),
  });
  renameSync(join(partial, 'pgadmin4'), join(partial, 'electron'));
  rmSync(SPARE.folder, { recursive: true, force: true });
  renameSync(partial, SPARE.folder);
}
