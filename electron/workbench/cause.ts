const NOT_ALLOWED = 'access is denied. It may be open in another program.';
const DISK_FULL = 'the disk is full.';

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'there is no such file or folder.',
  EISDIR: 'it is a folder.',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
  EROFS: 'the disk is read-only.',
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
};

/** An error in a translator's words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}
