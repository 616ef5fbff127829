import { spawnSync } from 'node:child_process';
import { AS_ROOT, fail, run } from './commands.ts';

/** These bring in all that Electron links to. Newer Debian and Ubuntu releases map the names to their own. */
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2-dev', 'fonts-dejavu-core'];

export const HEADLESS = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

const has = (program: string): boolean => spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;

/**
 * Makes sure that Linux has Electron's libraries and `programs`, which maps each to its Debian package.
 * Root gets them installed; anyone else is told how.
 */
export function requireSystem(electron: string, programs: Record<string, string> = {}): void {
  if (process.platform !== 'linux') return;
  const unlinked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g);
  const absent = Object.keys(programs).filter((program) => !has(program));
  const packages = [...(unlinked ? LIBRARIES : []), ...absent.map((program) => programs[program])];
  if (packages.length === 0) return;

  const missing = `This computer lacks ${[...absent, ...(unlinked ?? [])].join(', ')}.`;
  if (!has('apt-get')) fail(`${missing} Install them with its package manager.`);
  if (!AS_ROOT) fail(`${missing} Run: sudo apt-get install ${packages.join(' ')}`);
  console.error(`${missing} Installing them…`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '--no-install-recommends', ...packages);
}
