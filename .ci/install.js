// Installs the dependencies if they differ from the lock file. Runs on Node 20, before Node 24 is among them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const stale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (stale) {
  // Not `npm ci`: that empties node_modules, which Windows refuses while the Node in it is running this.
  const install = [
    process.env.npm_execpath,
    'install',
    '--no-save',
    '--include=dev',
    '--no-audit',
    '--no-fund',
  ];
  process.exitCode = spawnSync(process.execPath, install, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
