import { strToU8, zipSync } from 'fflate';
import { posix } from 'node:path';

const OOXML = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${OOXML}/officeDocument/2006/relationships`;
const declare = (namespaces) =>
  Object.entries(namespaces)
    .map(([prefix, uri]) => ` xmlns${prefix && `:${prefix}`}="${uri}"`)
    .join('');
const OOXML_NAMESPACES = declare({
  '': `${OOXML}/spreadsheetml/2006/main`,
  a: `${OOXML}/drawingml/2006/main`,
  c: `${OOXML}/drawingml/2006/chart`,
  dgm: `${OOXML}/drawingml/2006/diagram`,
  xdr: `${OOXML}/drawingml/2006/spreadsheetDrawing`,
  p: `${OOXML}/presentationml/2006/main`,
  w: `${OOXML}/wordprocessingml/2006/main`,
  r: RELATIONSHIPS,
});
const ODF_NAMESPACES = declare({
  ...Object.fromEntries(
    Object.entries({
      office: 'office',
      text: 'text',
      style: 'style',
      table: 'table',
      draw: 'drawing',
      svg: 'svg-compatible',
      fo: 'xsl-fo-compatible',
    }).map(([prefix, name]) => [prefix, `urn:oasis:names:tc:opendocument:xmlns:${name}:1.0`]),
  ),
  dc: 'http://purl.org/dc/elements/1.1/',
  xlink: 'http://www.w3.org/1999/xlink',
});

const xml = (root, namespaces) => strToU8(root.replace(/^<[\w:-]+/, `$&${namespaces}`));

/**
 * An OOXML package. A part is `[type, name, content, ...its own parts]`, where `content` is XML with the usual
 * prefixes, or bytes, or nothing for a part that is given elsewhere. A relationship's id is the part's name.
 */
export function ooxml(main) {
  const files = {};
  const add = (owner, parts) => {
    const list = parts.map(
      ([type, name]) => `<Relationship Id="${name}" Type="${RELATIONSHIPS}/${type}" Target="/${name}"/>`,
    );
    files[posix.join(posix.dirname(owner), '_rels', `${posix.basename(owner)}.rels`)] = strToU8(
      `<Relationships xmlns="${OOXML}/package/2006/relationships">${list.join('')}</Relationships>`,
    );
    for (const [, name, content, ...own] of parts) {
      if (content) files[name] = typeof content === 'string' ? xml(content, OOXML_NAMESPACES) : content;
      if (own.length > 0) add(name, own);
    }
  };
  add('', [main]);
  return zipSync(files);
}

/** A DrawingML run, with attributes and children of its properties. */
export const drawingRun = (text, attributes = '', children = '') =>
  `<a:r><a:rPr${attributes && ` ${attributes}`}>${children}</a:rPr><a:t>${text}</a:t></a:r>`;

/** A piece that does not start with `<` is a plain run. */
export const drawingParagraph = (...pieces) =>
  `<a:p>${pieces.map((piece) => (piece.startsWith('<') ? piece : drawingRun(piece))).join('')}</a:p>`;

/** A shape of a slide. `placeholder` has the attributes of its `p:ph`. */
export const shape = (paragraphs, placeholder) =>
  `<p:sp><p:nvSpPr><p:nvPr>${placeholder ? `<p:ph ${placeholder}/>` : ''}</p:nvPr></p:nvSpPr><p:txBody>${paragraphs}</p:txBody></p:sp>`;

export const slide = (name, shapes, ...parts) => ['slide', name, `<p:sld>${shapes}</p:sld>`, ...parts];

/** The slides among the parts are shown in the order given. */
export function pptx(...parts) {
  const ids = parts.map(([type, name], index) =>
    type === 'slide' ? `<p:sldId id="${256 + index}" r:id="${name}"/>` : '',
  );
  const root = `<p:presentation><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`;
  return ooxml(['officeDocument', 'presentation.xml', root, ...parts]);
}

/** A chart with a title, and a series of these labels from the cells at `address`. */
export const chart = (title, labels, address = 'Sheet1!A1') =>
  `<c:chartSpace><c:title><c:tx><c:rich>${drawingParagraph(title)}</c:rich></c:tx></c:title>` +
  `<c:cat><c:strRef><c:f>${address}</c:f><c:strCache>${labels.map((label) => `<c:pt><c:v>${label}</c:v></c:pt>`).join('')}</c:strCache></c:strRef></c:cat>` +
  '<c:val><c:numRef><c:numCache><c:pt><c:v>1E3</c:v></c:pt></c:numCache></c:numRef></c:val></c:chartSpace>';

/**
 * A workbook. Each sheet is `{ name, rows, after, parts }`, and sheet 1 is in the part `sheet1.xml`. A cell is a
 * `<c>`, or else the text or XML of a shared string.
 */
export function xlsx(sheets, { after = '', parts = [] } = {}) {
  const strings = new Map();
  const cell = (content) => {
    if (/^<c[ >]/.test(content)) return content;
    if (!strings.has(content)) strings.set(content, strings.size);
    return `<c t="s"><v>${strings.get(content)}</v></c>`;
  };
  const worksheets = sheets.map(({ rows = [], after = '', parts = [] }, index) => {
    const data = rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
    return [
      'worksheet',
      `sheet${index + 1}.xml`,
      `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`,
      ...parts,
    ];
  });
  const shared = [...strings.keys()].map(
    (text) => `<si>${text.startsWith('<') ? text : `<t>${text}</t>`}</si>`,
  );
  const list = sheets.map(
    ({ name }, index) => `<sheet name="${name ?? `Sheet${index + 1}`}" r:id="sheet${index + 1}.xml"/>`,
  );
  return ooxml([
    'officeDocument',
    'workbook.xml',
    `<workbook><sheets>${list.join('')}</sheets>${after}</workbook>`,
    ['sharedStrings', 'strings.xml', `<sst>${shared.join('')}</sst>`],
    ...worksheets,
    ...parts,
  ]);
}

/** An ODT with this content in `office:text`. `styles` goes into styles.xml, and `parts` are further XML files. */
export function odt(body, { automatic = '', styles = '<office:styles/>', parts = {} } = {}) {
  const files = {
    'content.xml': `<office:document-content><office:automatic-styles>${automatic}</office:automatic-styles><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    'styles.xml': `<office:document-styles>${styles}</office:document-styles>`,
    ...parts,
  };
  return zipSync({
    mimetype: [strToU8('application/vnd.oasis.opendocument.text'), { level: 0 }],
    ...Object.fromEntries(Object.entries(files).map(([name, root]) => [name, xml(root, ODF_NAMESPACES)])),
  });
}
