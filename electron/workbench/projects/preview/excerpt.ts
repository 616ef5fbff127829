import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Layout } from '../views.ts';
import { MARK } from './marks.ts';

/** The window reads markup in one go, so it is given no more characters than this, and no more bytes of pictures. */
const [MOST_MARKUP, MOST_MEDIA] = [2e6, 12e6];

/** Whether the document goes on before and after the marked segments. */
export interface Ends {
  readonly before: boolean;
  readonly after: boolean;
}

type Tree = ReturnType<typeof parseDocument>;
type Node = Tree['children'][number];

const nameOf = (node: Node): string => ('attribs' in node ? node.name.replace(/.*:/, '') : '');

/** Without the blocks that lie wholly beyond the marks. Undefined if it has no marks. */
function trim(
  whole: string,
  xmlMode: boolean,
  ends: Ends,
  isBlock: (name: string) => boolean,
): Tree | undefined {
  // The serialiser would spoil the declaration and any other instruction.
  const markup = whole.replace(/<\?[^<>]*>/g, '');
  const [first, last] = [markup.indexOf(MARK), markup.lastIndexOf(MARK)];
  if (first < 0) return undefined;
  const tree = parseDocument(markup, {
    xmlMode,
    decodeEntities: false,
    withStartIndices: true,
    withEndIndices: true,
  });
  const isBeyond = ({ startIndex, endIndex }: Node): boolean =>
    (ends.before && (endIndex ?? first) < first) || (ends.after && (startIndex ?? last) > last);
  const parents: Pick<Tree, 'children'>[] = [tree];
  for (const parent of parents) {
    parent.children = parent.children.filter((child) => !(isBeyond(child) && isBlock(nameOf(child))));
    for (const child of parent.children) if ('children' in child) parents.push(child);
  }
  return tree;
}

function written(tree: Tree | undefined, xmlMode: boolean): string | undefined {
  const markup = tree && DomUtils.getOuterHTML(tree, { xmlMode, decodeEntities: false });
  return markup && markup.length <= MOST_MARKUP ? markup : undefined;
}

/** A page's marked part, with its style sheets apart. Undefined if that is too large to show. */
export function pageExcerpt(kind: 'html' | 'markdown', page: string, ends: Ends): Layout | undefined {
  const sheets: string[] = [];
  const bare = page.replace(
    /<style\b[^<>]*>(.*?)(?:<\/style\s*>|$)/gis,
    (_, css: string) => (sheets.push(css), ''),
  );
  const html = written(
    trim(bare, false, ends, (name) => !/^(?:|head|td|th|col|colgroup)$/.test(name)),
    false,
  );
  return html === undefined ? undefined : { kind, html, css: sheets.join('\n').slice(0, MOST_MARKUP) };
}

/** A Word document's marked part. Undefined if that is too large to show, or lies outside the body. */
export function wordExcerpt(document: Uint8Array, ends: Ends): Layout | undefined {
  const isMain = (name: string): boolean => /^word\/document\d*\.xml$/i.test(name);
  let media = 0;
  const parts = unzipSync(document, {
    filter: ({ name, originalSize }) =>
      /\.(?:xml|rels)$/i.test(name)
        ? isMain(name) || originalSize <= MOST_MARKUP
        : /\.(?:png|jpe?g|gif|bmp|svg|webp)$/i.test(name) && (media += originalSize) <= MOST_MEDIA,
  });
  const main = Object.keys(parts).find(isMain);
  const body =
    main &&
    written(
      trim(strFromU8(parts[main]), true, ends, (name) => /^(?:p|tbl|tr|sdt)$/.test(name)),
      true,
    );
  return body
    ? { kind: 'docx', bytes: zipSync({ ...parts, [main]: strToU8(body) }, { level: 0 }) }
    : undefined;
}
