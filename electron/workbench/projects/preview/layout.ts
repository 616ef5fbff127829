import { escapeUTF8 } from 'entities';
import type { UnitTarget } from '../../../formats/filter.ts';
import { plainText } from '../../../formats/segment.ts';
import { writeDocument } from '../../documents/write.ts';
import { readSnapshot } from '../../storage/database.ts';
import { getDocument, readOriginal } from '../../storage/documents.ts';
import { getProject } from '../../storage/projects.ts';
import { segmentsOf, type StoredSegment } from '../../storage/segments.ts';
import { unitsWithSegments } from '../../storage/units.ts';
import type { Layout } from '../views.ts';
import { pageExcerpt, wordExcerpt, type Ends } from './excerpt.ts';
import { marked } from './marks.ts';

export interface LayoutOrder {
  readonly database: string;
  readonly documentId: number;
  readonly start: number;
  readonly count: number;
  /** Whether only the paragraphs are wanted. */
  readonly plain: boolean;
}

/** By the name of a format, what makes a layout of its file. */
const FORMATTED: Record<string, ((file: Uint8Array, ends: Ends) => Promise<Layout | undefined>) | undefined> =
  {
    'Word document': async (file, ends) => wordExcerpt(file, ends),
    async HTML(file, ends) {
      const { readPage } = await import('../../../formats/text/html.ts');
      return pageExcerpt('html', readPage(file).text, ends);
    },
    async Markdown(file, ends) {
      const { readText } = await import('../../../formats/text/encoding.ts');
      const { withoutFrontMatter } = await import('../../../formats/text/front-matter.ts');
      const { default: markdown } = await import('markdown-it');
      const text = withoutFrontMatter(readText(file).text.replace(/\r\n?/g, '\n'));
      return pageExcerpt('markdown', markdown({ html: true }).render(text), ends);
    },
  };

function paragraphs(segments: readonly StoredSegment[]): Layout {
  const written = ({ index, source, glue }: StoredSegment): string =>
    escapeUTF8(plainText(glue?.before ?? [])) +
    marked(index, source)
      .map((run) => (typeof run === 'string' ? run : run.kind === 'standalone' ? `<kbd>${run.id}</kbd>` : ''))
      .join('');
  const units = Map.groupBy(segments, ({ unitId }) => unitId).values();
  return {
    kind: 'text',
    html: Array.from(units, (unit) => `<p>${unit.map(written).join('')}</p>`).join(''),
    css: '',
  };
}

async function formatted({ database, documentId, start, count }: LayoutOrder): Promise<Layout | undefined> {
  const stored = readSnapshot(database, (db) => {
    const { name, format, projectId } = getDocument(db, documentId);
    const excerpt = FORMATTED[format];
    if (!excerpt) return undefined;
    const { to } = getProject(db, projectId);
    return {
      name,
      format,
      to,
      excerpt,
      original: readOriginal(db, documentId),
      units: unitsWithSegments(db, documentId),
    };
  });
  if (!stored) return undefined;
  // Headers and notes show with every part, so what is not marked is translated.
  const targetOf = ({ index, source, target, status }: StoredSegment): UnitTarget | undefined => {
    if (index >= start && index < start + count) return { target: marked(index, source), state: 'draft' };
    return status === 'empty' ? undefined : { target, state: 'draft' };
  };
  const units = stored.units.map((unit) => ({
    ...unit,
    sentences: unit.segments,
    targets: unit.segments.map(targetOf),
  }));
  const after = units.some(({ segments }) => segments.some(({ index }) => index >= start + count));
  const file = await writeDocument(stored.name, stored.original, units, stored.to, stored.format);
  return stored.excerpt(file, { before: start > 0, after });
}

/** It holds none of these segments' targets, so it lasts until they are split or merged. */
export async function layOut(order: LayoutOrder): Promise<Layout> {
  const { database, documentId, start, count, plain } = order;
  const layout = plain ? undefined : await formatted(order);
  return layout ?? paragraphs(readSnapshot(database, (db) => segmentsOf(db, documentId, start, count)));
}
