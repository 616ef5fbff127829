import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const OOXML = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${OOXML}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';
const NAMESPACES = Object.entries({
  w: `${OOXML}/wordprocessingml/2006/main`,
  r: RELATIONSHIPS,
  mc: `${OOXML}/markup-compatibility/2006`,
  wp: `${OOXML}/drawingml/2006/wordprocessingDrawing`,
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');
const ROOTS = { header: 'hdr', footer: 'ftr' };

const xml = (content) => strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${content}`);
const relationships = (pairs) =>
  xml(
    `<Relationships xmlns="${OOXML}/package/2006/relationships">${pairs
      .map(
        ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`,
  );

/** A run of text, which is XML and so must be escaped, with properties such as `<w:b/>`. */
export const run = (text, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;

/** A paragraph of WordprocessingML pieces. A piece that does not start with `<` is a plain run. */
export const paragraph = (...pieces) =>
  `<w:p>${pieces.map((piece) => (piece.startsWith('<') ? piece : run(piece))).join('')}</w:p>`;

/**
 * A DOCX with this content in `w:body`. `parts` gives the content of `header`, `footer`, `footnotes`,
 * `endnotes`, `comments` or `styles`; each has its own name as relationship id.
 */
export function docx(body, parts = {}) {
  const kinds = Object.keys(parts);
  const override = (name, type) =>
    `<Override PartName="/word/${name}.xml" ContentType="${CONTENT_TYPE}.${type}+xml"/>`;
  const part = (root, content) => xml(`<w:${root} ${NAMESPACES}>${content}</w:${root}>`);
  return zipSync({
    '[Content_Types].xml': xml(
      `<Types xmlns="${OOXML}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        `${override('document', 'document.main')}${kinds.map((kind) => override(kind, kind)).join('')}</Types>`,
    ),
    '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
    'word/_rels/document.xml.rels': relationships(kinds.map((kind) => [kind, `${kind}.xml`])),
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    ...Object.fromEntries(kinds.map((kind) => [`word/${kind}.xml`, part(ROOTS[kind] ?? kind, parts[kind])])),
  });
}

/** The text of one part of a DOCX. */
export const partOf = (bytes, name = 'word/document.xml') => strFromU8(unzipSync(bytes)[name]);

/** The pictures, note marks, bookmarks and comment ranges in a DOCX's body. */
export const fixturesOf = (bytes) =>
  partOf(bytes).match(
    /<w:(?:drawing|pict|object)\b|<w:(?:\w+noteReference|bookmark\w+|comment\w+) [^>]*>/g,
  ) ?? [];
