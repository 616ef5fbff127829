import { spawnSync } from 'node:child_process';

/** Whether to skip a test for want of a program. CI skips nothing. */
export const lacks = (program: string) =>
  !process.env.CI && spawnSync(program, ['--version']).error !== undefined;
