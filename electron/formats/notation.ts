import { segmentOf, type Run, type Segment } from './segment.ts';

const TAG = /(<\/\d{1,9}>|<\d{1,9}\/?>)/;

/** Reads `Press <1>Save</1><2/>`. Anything else in angle brackets is text. */
export function parseTagged(text: string): Segment {
  return segmentOf(
    text.split(TAG).map((part, index): Run => {
      if (index % 2 === 0) return part;
      const kind = part.startsWith('</') ? 'close' : part.endsWith('/>') ? 'standalone' : 'open';
      return { kind, id: Number(part.replace(/\D/g, '')) };
    }),
  );
}

export function formatTagged(segment: Segment): string {
  return segment
    .map((run) => {
      if (typeof run === 'string') return run;
      return { open: `<${run.id}>`, close: `</${run.id}>`, standalone: `<${run.id}/>` }[run.kind];
    })
    .join('');
}
