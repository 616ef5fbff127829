const figures = new Intl.NumberFormat('en');
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const date = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function figure(count: number): string {
  return figures.format(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export const entryCount = (count: number): string => counted(count, 'entry', 'entries');

/** Rounds down, so that 100% means finished. */
export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.floor((100 * part) / whole)}%`;
}

export function fileSize(bytes: number): string {
  if (bytes >= 999.5e6) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 999.5e3 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

export function timeAgo(then: number, now: number): string {
  const minutes = Math.floor((now - then) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return relative.format(-minutes, 'minute');
  if (hours < 24) return relative.format(-hours, 'hour');
  return date.format(then);
}

export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 59) return `${Math.max(1, Math.ceil(seconds))} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A file's name without its extension. */
export function fileStem(path: string): string {
  return fileName(path).replace(/\.\w+$/, '');
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
